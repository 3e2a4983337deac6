#pragma once

#include "cards/Deck.h"
#include "cards/Result.h"

#include <QVarLengthArray>

namespace handlab {

inline constexpr int maxLineLength = 4096;

struct CardOptions {
    bool allowRepeats = false;
    bool allowUnknown = false; ///< `?` and `x`.
    int limit = Hand::capacity;
    CardSet taken = {}; ///< By other hands of the same deal.
};

/// A stretch of a text.
struct Span {
    int start = 0;
    int end = 0;

    QStringView in(QStringView text) const { return text.sliced(start, end - start); }
};

struct TypedCards {
    QVarLengthArray<Card, 16> cards;
    int unknown = 0;
    QVarLengthArray<Span, 16> places = {}; ///< Of each of the cards.
    QString name = {};                     ///< "White" in `White: As Kd`, where a deal was read.
};

/// The one parser of card notation; docs/formats.md lists the forms.
Result<TypedCards> parseCards(QStringView text, const Deck& deck, const CardOptions& options);
Result<Hand> parseHand(QStringView text, const Deck& deck, bool allowRepeats = false);

/// The shapes of the two lines of the two-line form: `1 5 3 1 3` and `a a b c d`.
bool isLineOfRanks(QStringView text);
bool isLineOfSuits(QStringView text);

/// The size of the groups where one separator parts equal groups of cards and another the cards within them,
/// as in `As Ah,Ks Kh`; else 0.
int groupSize(QStringView text, const TypedCards& typed);

/// Why the deck does not have this card.
QString whyNotInDeck(const Deck& deck, Card card);

} // namespace handlab
