#pragma once

#include "paint/PaintStyle.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace handlab {

/// An item that paints itself with a PaintStyle, and again whenever that changes. Heirs name it with its
/// namespace, or qmllint 6.4 loses their base.
class StyledItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(handlab::PaintStyle* ink READ ink WRITE setInk NOTIFY changed REQUIRED)

public:
    explicit StyledItem(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent)
    {
        connect(this, &StyledItem::changed, this, [this] { update(); });
    }

    PaintStyle* ink() const { return m_ink; }
    void setInk(PaintStyle* ink)
    {
        disconnect(m_link);
        m_ink = ink;
        if (ink != nullptr)
            m_link = connect(ink, &PaintStyle::changed, this, [this] { update(); });
        emit changed();
    }

signals:
    void changed();

private:
    QPointer<PaintStyle> m_ink;
    QMetaObject::Connection m_link;
};

} // namespace handlab
