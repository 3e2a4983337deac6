#include "qml/CardRows.h"

#include "cards/Names.h"

namespace handlab {

QVariantMap cardRow(std::optional<Card> card, int position)
{
    return {{"code", card ? card->code() : -1},
            {"name", card ? nameOf(*card) : QString()},
            {"position", position},
            {"maker", false},
            {"faded", false},
            {"lit", false},
            {"tone", -1},
            {"remark", QString()},
            {"note", QString()}};
}

Rows plainCardRows(const Hand& hand)
{
    Rows rows;
    for (int i = 0; i < hand.size(); ++i)
        rows << cardRow(hand[i], i);
    return rows;
}

Rows padded(Rows cards, int size)
{
    while (cards.size() < size)
        cards << cardRow({});
    return cards;
}

Rows cardRows(const Evaluation& evaluation, bool markMakers)
{
    Rows rows = plainCardRows(evaluation.hand);
    for (int i = 0; i < rows.size() && markMakers; ++i) {
        rows[i]["maker"] = hasPlace(evaluation.makers, i);
        rows[i]["faded"] = !hasPlace(evaluation.best.places, i);
        rows[i]["remark"] = hasPlace(evaluation.makers, i)        ? Text::tr("makes the category")
                            : hasPlace(evaluation.best.places, i) ? QString()
                                                                  : Text::tr("does not play");
        if (hasPlace(evaluation.wild & evaluation.best.places, i))
            rows[i]["note"] = "= " + labelOf(evaluation.best.hand[i]);
    }
    return rows;
}

int pickerColumns(const Deck& deck)
{
    return deck.rankCount() + (deck.wildCount() > 0 ? 1 : 0);
}

Rows pickerRows(const Deck& deck, const std::function<void(Card, QVariantMap&)>& decorate)
{
    Rows rows;
    const auto add = [&](Card card, bool exists) {
        QVariantMap row{{"code", exists ? card.code() : -1},
                        {"name", exists ? nameOf(card) : QString()},
                        {"wild", exists && deck.isWild(card) && !card.isJoker()},
                        {"held", 0},
                        {"mark", QString()},
                        {"dead", false},
                        {"lit", false},
                        {"badge", QString()},
                        {"badgeTone", 0},
                        {"hint", QString()}};
        if (exists)
            decorate(card, row);
        rows << row;
    };
    const int lines = std::max({deck.suitCount(), deck.jokerCount(), 1});
    for (int line = 0; line < lines; ++line) {
        for (const Rank rank : deck.ranksBySlot())
            add(deck.cardAt(rank, line), deck.has(deck.cardAt(rank, line)));
        if (deck.wildCount() > 0)
            add(Card::joker(line), line < deck.jokerCount());
    }
    return rows;
}

} // namespace handlab
