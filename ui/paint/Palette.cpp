#include "paint/Palette.h"

#include "cards/Text.h"
#include <cmath>

namespace handlab {
namespace {

constexpr double leastScale = 0.55;
constexpr qsizetype longestLabel = 24;

} // namespace

QFont Palette::font(double pixels, QFont::Weight weight) const
{
    QFont result;
    // DejaVu has the suit signs, so that they never come from an emoji font.
    result.setFamilies({family, "DejaVu Sans"});
    result.setPixelSize(std::max(qRound(pixels), 1));
    result.setWeight(weight);
    return result;
}

QFont Palette::codeFont(double pixels, QFont::Weight weight) const
{
    QFont result = font(pixels, weight);
    result.setFamilies({codeFamily});
    return result;
}

QColor mixed(const QColor& color, const QColor& other, float share)
{
    return QColor::fromRgbF(std::lerp(color.redF(), other.redF(), share),
                            std::lerp(color.greenF(), other.greenF(), share),
                            std::lerp(color.blueF(), other.blueF(), share));
}

void paintLine(QPainter& painter, const QRectF& area, const QString& text, QFont font, const QColor& color,
               Qt::Alignment alignment)
{
    QString line = printable(text);
    if (const double width = QFontMetricsF(font).horizontalAdvance(line); width > area.width()) {
        const double scale = area.width() / width;
        // A figure or a card's label is of no use in part, however small it gets.
        const bool cut = scale < leastScale && line.size() > longestLabel;
        font.setPixelSize(std::max(static_cast<int>(font.pixelSize() * (cut ? leastScale : scale)), 1));
        if (cut)
            line = QFontMetricsF(font).elidedText(line, Qt::ElideRight, area.width());
    }
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(
        area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine, line);
}

void paintBox(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);
}

} // namespace handlab
