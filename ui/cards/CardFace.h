#pragma once

#include "cards/CardPainter.h"
#include "paint/StyledItem.h"

namespace handlab {

class CardFace : public handlab::StyledItem {
    Q_OBJECT
    QML_ELEMENT
    /// Card::code(); less than 0 paints nothing.
    Q_PROPERTY(int code MEMBER m_code NOTIFY codeChanged)
    Q_PROPERTY(double footer MEMBER m_footer NOTIFY codeChanged)
    Q_PROPERTY(double radius READ radius NOTIFY radiusChanged)

public:
    explicit CardFace(QQuickItem* parent = nullptr) : StyledItem(parent)
    {
        connect(this, &CardFace::codeChanged, this, &StyledItem::changed);
        connect(this, &QQuickItem::widthChanged, this, &CardFace::radiusChanged);
        connect(this, &QQuickItem::heightChanged, this, &CardFace::radiusChanged);
    }

    double radius() const { return cardRadius(size()); }
    void paint(QPainter* painter) override
    {
        if (ink() != nullptr && m_code >= 0)
            paintCard(*painter, boundingRect(), Card::fromCode(m_code), *ink(), m_footer);
    }

signals:
    void codeChanged();
    void radiusChanged();

private:
    int m_code = -1;
    double m_footer = 0;
};

} // namespace handlab
