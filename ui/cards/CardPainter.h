#pragma once

#include "cards/Card.h"
#include "paint/Palette.h"

namespace handlab {

/// The face of a card, a joker or a die. A low, wide area gets the rank and the suit side by side, above a
/// `footer` that is kept free.
void paintCard(QPainter& painter, const QRectF& area, Card card, const Palette& palette, double footer = 0);

/// The corner radius of a card of that size.
double cardRadius(const QSizeF& size);

} // namespace handlab
