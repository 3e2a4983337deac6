#pragma once

#include "items/Ink.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace handlab {

/// An item that paints itself with an Ink, and again whenever that changes. Heirs name it with its namespace,
/// or qmllint 6.4 loses their base.
class InkedItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(handlab::Ink* ink READ ink WRITE setInk NOTIFY changed REQUIRED)

public:
    explicit InkedItem(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent)
    {
        connect(this, &InkedItem::changed, this, [this] { update(); });
    }

    Ink* ink() const { return m_ink; }
    void setInk(Ink* ink)
    {
        disconnect(m_link);
        m_ink = ink;
        if (ink != nullptr)
            m_link = connect(ink, &Ink::changed, this, [this] { update(); });
        emit changed();
    }

signals:
    void changed();

private:
    QPointer<Ink> m_ink;
    QMetaObject::Connection m_link;
};

} // namespace handlab
