#include "painters/Palette.h"

namespace handlab {

QFont Palette::font(double pixels, QFont::Weight weight) const
{
    QFont result;
    // DejaVu has the suit signs, so that they never come from an emoji font.
    result.setFamilies({family, "DejaVu Sans"});
    result.setPixelSize(std::max(qRound(pixels), 1));
    result.setWeight(weight);
    return result;
}

void paintLine(QPainter& painter, const QRectF& area, const QString& text, QFont font, const QColor& color,
               Qt::Alignment alignment)
{
    if (const double width = QFontMetricsF(font).horizontalAdvance(text); width > area.width())
        font.setPixelSize(std::max(static_cast<int>(font.pixelSize() * area.width() / width), 1));
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(
        area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine, text);
}

void paintBox(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);
}

} // namespace handlab
