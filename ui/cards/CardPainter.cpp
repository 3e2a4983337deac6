#include "cards/CardPainter.h"

#include "cards/Names.h"

#include <QPainterPath>

#include <numbers>

namespace handlab {
namespace {

// Shapes fill the square from (-50, -50) to (50, 50).

/// A closed outline from its right half: a start on the axis, then three points to each cubic curve.
QPainterPath mirrored(const QList<QPointF>& half)
{
    QPainterPath path(half.first());
    for (qsizetype i = 1; i + 2 < half.size(); i += 3)
        path.cubicTo(half[i], half[i + 1], half[i + 2]);
    const auto left = [&](qsizetype i) { return QPointF(-half[i].x(), half[i].y()); };
    for (qsizetype i = half.size() - 2; i >= 2; i -= 3)
        path.cubicTo(left(i), left(i - 1), left(i - 2));
    path.closeSubpath();
    return path;
}

QPainterPath shapeOf(Suit suit)
{
    switch (suit) {
    case Suit::Hearts:
        return mirrored({{0, -26},
                         {4, -40},
                         {13, -47},
                         {24, -47},
                         {38, -47},
                         {47, -36},
                         {47, -21},
                         {47, 6},
                         {14, 24},
                         {0, 49}});
    case Suit::Diamonds:
        return mirrored({{0, -50}, {11, -32}, {24, -15}, {40, 0}, {24, 15}, {11, 32}, {0, 50}});
    case Suit::Spades:
        return mirrored({{0, -50},
                         {13, -27},
                         {45, -13},
                         {45, 11},
                         {45, 24},
                         {36, 32},
                         {25, 32},
                         {16, 32},
                         {9, 28},
                         {4, 20},
                         {5, 34},
                         {9, 43},
                         {17, 50},
                         {10, 50},
                         {5, 50},
                         {0, 50}});
    case Suit::Clubs:
        return mirrored({{0, -50},
                         {20, -50},
                         {29, -27},
                         {14, -10},
                         {31, -19},
                         {48, -7},
                         {48, 10},
                         {48, 35},
                         {15, 41},
                         {4, 16},
                         {4, 33},
                         {9, 43},
                         {17, 50},
                         {10, 50},
                         {5, 50},
                         {0, 50}});
    }
    Q_UNREACHABLE();
}

QPainterPath star()
{
    QPolygonF points;
    for (int i = 0; i < 10; ++i) {
        const double angle = i * std::numbers::pi / 5;
        points << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? 52 : 22) + QPointF(0, 4);
    }
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

void paintShape(QPainter& painter, const QPainterPath& shape, const QPointF& centre, double size,
                const QColor& color)
{
    painter.fillPath(
        QTransform::fromTranslate(centre.x(), centre.y()).scale(size / 100, size / 100).map(shape), color);
}

void paintPips(QPainter& painter, const QRectF& area, Rank face, const Palette& palette)
{
    // For each face, the cells of a 3 by 3 grid that hold a pip.
    constexpr std::array<unsigned, 10> layouts{0, 0020, 0104, 0124, 0505, 0525, 0555, 0575, 0757, 0777};
    const double side = std::min(area.width(), area.height());
    if (face.height() == 0)
        paintLine(painter, area, labelOf(face), palette.font(side * 0.6, QFont::Bold), palette.spades);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.spades);
    for (int cell = 0; cell < 9; ++cell) {
        const int row = cell / 3;
        if ((layouts[face.height()] >> cell & 1U) != 0)
            painter.drawEllipse(area.center() + QPointF(cell % 3 - 1, row - 1) * side * 0.26, side * 0.09,
                                side * 0.09);
    }
}

} // namespace

double cardRadius(const QSizeF& size)
{
    return std::min(size.width(), size.height()) * 0.11;
}

void paintCard(QPainter& painter, const QRectF& area, Card card, const Palette& palette, double footer)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double w = area.width();
    const double h = area.height() - footer;
    const double edge = std::max(1.0, w / 90);
    paintBox(painter, area.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), cardRadius(area.size()),
             palette.face, QPen(palette.line, edge));
    if (card.isDie()) {
        paintPips(painter, area.adjusted(0, 0, 0, -footer), card.rank(), palette);
        painter.restore();
        return;
    }

    const std::array colors{palette.spades, palette.hearts, palette.diamonds, palette.clubs};
    const QColor color = card.isJoker() ? palette.maker : colors[indexOf(card.suit())];
    const QPainterPath shape = card.isJoker() ? star() : shapeOf(card.suit());
    const QString label = card.isJoker() ? QStringLiteral("JK") : labelOf(card.rank());
    const auto at = [&](double x, double y) { return area.topLeft() + QPointF(x * w, y * h); };
    if (h >= 1.25 * w) {
        paintLine(painter, {at(0.1, 0.04), at(0.9, 0.36)}, label, palette.font(w * 0.42, QFont::Bold), color,
                  Qt::AlignLeft);
        paintShape(painter, shape, at(0.58, 0.66), w * 0.58, color);
    } else if (h >= 0.72 * w && footer == 0) {
        const double side = std::min(w, h);
        paintLine(painter, {at(0.11, 0.03), at(0.75, 0.5)}, label, palette.font(side * 0.44, QFont::Bold),
                  color, Qt::AlignLeft);
        paintShape(painter, shape, at(0.7, 0.68), side * 0.4, color);
    } else {
        paintLine(painter, {at(0.06, 0), at(0.54, 1)}, label,
                  palette.font(std::min(h * 0.56, w * 0.44), QFont::Bold), color);
        paintShape(painter, shape, at(0.74, 0.5), std::min(h * 0.5, w * 0.38), color);
    }
    painter.restore();
}

} // namespace handlab
