#pragma once

#include "cards/Shapes.h"
#include "paint/StyledItem.h"

namespace handlab {

/// The sign of a group of cards; see paintToneMark.
class ToneMark : public handlab::StyledItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int tone MEMBER m_tone NOTIFY toneChanged)

public:
    explicit ToneMark(QQuickItem* parent = nullptr) : StyledItem(parent)
    {
        setAntialiasing(true);
        connect(this, &ToneMark::toneChanged, this, &StyledItem::changed);
    }

    void paint(QPainter* painter) override
    {
        if (ink() != nullptr && m_tone >= 0)
            paintToneMark(*painter, boundingRect().center(), width() * 0.9, m_tone, *ink());
    }

signals:
    void toneChanged();

private:
    int m_tone = -1;
};

} // namespace handlab
