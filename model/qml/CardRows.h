#pragma once

#include "qml/RowModel.h"
#include "rules/Evaluation.h"

namespace handlab {

/// A row for the QML component HandCard. Without a card it is an empty slot.
QVariantMap cardRow(std::optional<Card> card, int position = -1);

/// The cards of a hand in the order picked, the makers marked and those that do not play faded.
Rows cardRows(const Evaluation& evaluation, bool markMakers = true);
Rows plainCardRows(const Hand& hand);
/// With empty slots up to that size.
Rows padded(Rows cards, int size);

/// The picker's grid, a suit a row and a rank a column, with one more column where the deck has wild cards.
/// Where the grid has no card, the code is -1.
int pickerColumns(const Deck& deck);
Rows pickerRows(const Deck& deck, const std::function<void(Card, QVariantMap&)>& decorate);

} // namespace handlab
