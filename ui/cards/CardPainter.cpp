#include "cards/CardPainter.h"

#include "cards/Courts.h"
#include "cards/Names.h"

namespace handlab {
namespace {

void paintDie(QPainter& painter, const QRectF& area, Rank face, const Palette& palette)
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

/// Where a number card has its pips, from 0 to 1 across and down.
QList<QPointF> pipsOf(int number)
{
    const int pairs = number < 4 ? 0 : std::min(number / 2, number < 9 ? 3 : 4);
    QList<QPointF> pips;
    for (int pair = 0; pair < pairs; ++pair)
        pips << QPointF(0, pair / (pairs - 1.0)) << QPointF(1, pair / (pairs - 1.0));
    const QHash<int, QList<double>> middle{
        {2, {0, 1}}, {3, {0, 0.5, 1}},        {5, {0.5}}, {7, {0.25}}, {8, {0.25, 0.75}},
        {9, {0.5}},  {10, {1 / 6.0, 5 / 6.0}}};
    for (const double down : middle.value(number))
        pips << QPointF(0.5, down);
    return pips;
}

QString indexLabelOf(Card card)
{
    return card.isJoker() ? QStringLiteral("JK") : labelOf(card.rank());
}

/// One index, far larger than a real card's, and the picture beside it.
void paintPlayingCard(QPainter& painter, const QRectF& area, Card card, const Palette& palette)
{
    const double w = area.width();
    const auto at = [&](double x, double y) { return area.topLeft() + QPointF(x * w, y * area.height()); };
    const QColor color = colorOf(card, palette);
    const QPainterPath sign = signOf(card);
    QFont font = palette.font(w * 0.4, QFont::Bold);
    font.setLetterSpacing(QFont::PercentageSpacing, 88);
    paintLine(painter, {at(0.02, 0.03), at(0.42, 0.31)}, indexLabelOf(card), font, color);
    paintShape(painter, sign, at(0.22, 0.41), w * 0.26, color);
    if (card.rank() == Rank::ace())
        return paintShape(painter, sign, at(0.63, 0.66), w * 0.56, color);
    if (card.isJoker() || card.rank().height() > 10)
        return paintCourt(painter, {at(0.43, 0.19), at(0.93, 0.94)}, card, palette);
    for (const QPointF& pip : pipsOf(card.rank().height())) {
        const QPainterPath upright = pip.y() > 0.5 ? sign * QTransform().rotate(180) : sign;
        paintShape(painter, upright, at(0.53 + 0.3 * pip.x(), 0.25 + 0.6 * pip.y()),
                   w * (card.rank().height() > 6 ? 0.175 : 0.22), color);
    }
}

} // namespace

double cardRadius(const QSizeF& size)
{
    return std::min(size.width(), size.height()) * 0.11;
}

void paintCard(QPainter& painter, const QRectF& area, Card card, const Palette& palette, double footer)
{
    constexpr double leastForPips = 44;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double w = area.width();
    const double edge = std::max(1.0, w / 90);
    paintBox(painter, area.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), cardRadius(area.size()),
             palette.face, QPen(palette.line, edge));
    const bool upright = area.height() >= 1.25 * w;
    const double h = area.height() - (upright ? 0 : footer);
    const auto at = [&](double x, double y) { return area.topLeft() + QPointF(x * w, y * h); };
    const QColor color = colorOf(card, palette);
    if (card.isDie()) {
        paintDie(painter, area.adjusted(0, 0, 0, -footer), card.rank(), palette);
    } else if (upright && w >= leastForPips) {
        paintPlayingCard(painter, area, card, palette);
    } else if (upright) {
        paintLine(painter, {at(0.1, 0.04), at(0.9, 0.4)}, indexLabelOf(card),
                  palette.font(w * 0.5, QFont::Bold), color, Qt::AlignLeft);
        paintShape(painter, signOf(card), at(0.58, 0.69), w * 0.56, color);
    } else {
        QFont font = palette.font(std::min(h * 0.7, w * 0.43), QFont::Bold);
        font.setLetterSpacing(QFont::PercentageSpacing, 90);
        paintLine(painter, {at(0.04, 0.06), at(0.56, 1)}, indexLabelOf(card), font, color);
        paintShape(painter, signOf(card), at(0.73, 0.53), std::min(h * 0.56, w * 0.35), color);
    }
    painter.restore();
}

} // namespace handlab
