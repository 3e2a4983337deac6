#pragma once

#include "io/notation/RowWords.h"

namespace handlab {

using Hands = QVarLengthArray<Hand, 2>;

/// A text that is all cards: one hand, or ten cards, which are two.
Result<Hands> parseHands(QStringView text, const Deck& deck, bool allowRepeats);

struct ScannedRow {
    Hands hands;                          ///< Empty where the row has no cards, as a title.
    QVarLengthArray<Span, 2> labels = {}; ///< The known ones.
    QVarLengthArray<Span, 2> notes = {};  ///< Whatever else stands in the row.
    Span cards = {};                      ///< From the first card to the last.
};

/// Finds the hand in a row that no heading explains: its one unbroken run of cards. Fails where a card is
/// mistyped, or the row could be read in two ways.
Result<ScannedRow> scanRow(QStringView row, Labels& labels, bool allowRepeats);

} // namespace handlab
