#pragma once

#include "cards/Deck.h"
#include "cards/Tables.h"

#include <QStringList>

namespace handlab {

/// "A", "T": as in files and on the command line.
QString symbolOf(Rank rank);
/// "A", "10": as printed on a card.
QString labelOf(Rank rank);
/// "ace", in the user's language, like the other names.
QString nameOf(Rank rank);
QString pluralOf(Rank rank);
QString nameOf(Suit suit);
QChar glyphOf(Suit suit);

/// "As", "Td", "joker"; a die is its digit.
QString textOf(Card card);
/// "A♠", "10♦".
QString labelOf(Card card);
/// "ace of spades".
QString nameOf(Card card);

QStringList textsOf(std::span<const Card> cards);
/// "As 5s 3h".
QString textOf(std::span<const Card> cards);
/// "A♠ 5♠ 3♥".
QString labelOf(std::span<const Card> cards);
/// "5 cards", "1 die".
QString sizeText(const Deck& deck, int size);
/// "once", "3 times".
QString timesText(int frequency);
/// The ranks from high to low, ten as T: "AA533".
QString ranksText(const FrequencyTable& frequency);
/// The frequencies from large to small: "2+2+1".
QString shapeText(const Histogram& histogram);

/// The tables as the arrays that a programmer would print.
QList<int> asArray(const FrequencyTable& frequency, const Deck& deck);
QList<int> asArray(const Histogram& histogram);
/// "0 1 2".
QString arrayText(const QList<int>& values);
/// "[0, 1, 2]".
QString bracketed(const QList<int>& values);

} // namespace handlab
