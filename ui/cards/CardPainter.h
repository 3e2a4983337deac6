#pragma once

#include "cards/Card.h"
#include "paint/Palette.h"

namespace handlab {

/// The face of a card, a joker or a die. Suits are our own shapes, so they are sharp at any size and need no
/// font. A low, wide area gets the rank and the suit side by side. `footer` is a height kept free at the
/// bottom.
void paintCard(QPainter& painter, const QRectF& area, Card card, const Palette& palette, double footer = 0);

/// The corner radius of a card of that size.
double cardRadius(const QSizeF& size);

} // namespace handlab
