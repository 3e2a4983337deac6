#pragma once

#include "io/notation/CardText.h"
#include "io/notation/Labels.h"

namespace handlab {

/// A word of a row in free form, or several that belong together.
struct RowWord {
    enum Kind : std::uint8_t {
        Cards,  ///< All of it is cards: `As`, `AsKd`, `ace of spades`.
        Rank,   ///< `K`
        Suit,   ///< `h`
        Number, ///< That is not a card by itself.
        Slip,   ///< Nearly a card: `9x`.
        Glue,   ///< "and"
        Prose,
        Label,
        Aside ///< A list's number or a name before a colon: `1.`, `North:`.
    };

    Kind kind;
    Span span;
    int cards = 0;
};

using RowWords = QVarLengthArray<RowWord, 16>;

/// Cuts a row into words, with its labels and list numbers set apart.
RowWords splitIntoWords(QStringView row, Labels& labels);

/// The punctuation between two words, without spaces and quotes. Empty where only those part them.
QString gapBetween(QStringView row, const RowWord& left, const RowWord& right);

/// "as", "to": a word of prose that looks like a card, or like a slip.
bool isShortWord(QStringView word);

} // namespace handlab
