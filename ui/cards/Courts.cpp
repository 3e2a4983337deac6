#include "cards/Courts.h"

namespace handlab {
namespace {

// A figure is drawn in a frame from (-50, 0) to (50, 200).

const QColor gold(224, 164, 32);
const QColor skin(255, 240, 220);
constexpr int jack = 11;
constexpr int queen = 12;

QPainterPath outline(const QPolygonF& corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

void paintDots(QPainter& painter, const QList<QPointF>& centres, double radius, const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const QPointF& centre : centres)
        painter.drawEllipse(centre, radius, radius);
}

void paintHeadgear(QPainter& painter, Card card, const QColor& color)
{
    // clang-format off
    if (card.isJoker()) {
        painter.fillPath(mirrored({{0, 16}, {6, 28}, {9, 38}, {10, 46}, {20, 30}, {36, 28}, {40, 46}, {32, 44}, {27, 54}, {26, 66},
                                   {16, 64}, {8, 63}, {0, 63}}), color);
        paintDots(painter, {{0, 16}, {-40, 49}, {40, 49}}, 6, gold);
    } else if (card.rank().height() == jack) {
        painter.fillPath(mirrored({{0, -26}, {9, -14}, {8, 8}, {0, 22}}) * QTransform().translate(22, 32).rotate(32), gold);
        painter.fillPath(mirrored({{0, 38}, {22, 38}, {36, 48}, {34, 58}, {32, 68}, {14, 66}, {0, 66}}), color);
    } else if (card.rank().height() == queen) {
        painter.fillPath(mirrored({{0, 28}, {4, 44}, {20, 50}, {27, 38}, {27, 48}, {25, 56}, {23, 64}, {14, 61}, {7, 60}, {0, 60}}), gold);
        paintDots(painter, {{0, 25}, {-28, 35}, {28, 35}}, 5.5, color);
    } else {
        painter.fillPath(outline({{-28, 64}, {-36, 24}, {-17, 42}, {0, 14}, {17, 42}, {36, 24}, {28, 64}}), gold);
        paintDots(painter, {{0, 53}, {-17, 55}, {17, 55}}, 4, color);
    }
    // clang-format on
}

} // namespace

void paintCourt(QPainter& painter, const QRectF& frame, Card card, const Palette& palette)
{
    const QColor color = colorOf(card, palette);
    const QColor ink(40, 36, 32);
    const int height = card.isJoker() ? 0 : card.rank().height();
    paintBox(painter, frame, frame.width() / 12, mixed(palette.face, gold, 0.14F),
             QPen(color, frame.width() / 45));
    painter.save();
    painter.translate(frame.center().x(), frame.top());
    painter.scale(frame.width() / 100, frame.height() / 200);
    if (height == queen)
        painter.fillPath(mirrored({{0, 54}, {34, 54}, {30, 96}, {40, 122}, {24, 124}, {10, 122}, {0, 122}}),
                         gold.darker(150));
    painter.fillPath(mirrored({{0, 108}, {30, 108}, {46, 128}, {46, 196}, {30, 196}, {14, 196}, {0, 196}}),
                     color);
    painter.setPen(QPen(ink, 2));
    painter.setBrush(skin);
    painter.drawEllipse(QPointF(0, 82), 23, 27);
    if (height > queen)
        painter.fillPath(mirrored({{0, 92}, {10, 90}, {18, 94}, {23, 86}, {24, 108}, {10, 120}, {0, 126}}),
                         gold.darker(150));
    else
        painter.drawArc(QRectF(-8, 86, 16, 12), 200 * 16, 140 * 16);
    paintDots(painter, {{-9, 79}, {9, 79}}, 3, ink);
    paintHeadgear(painter, card, color);
    paintShape(painter, signOf(card), {0, 160}, 48, palette.face);
    painter.restore();
}

} // namespace handlab
