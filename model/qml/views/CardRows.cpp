#include "qml/views/CardRows.h"

#include "cards/Names.h"
#include "qml/views/HandCharts.h"

namespace handlab {

CardItems plainCardRows(std::span<const Card> hand)
{
    CardItems rows;
    for (int i = 0; i < std::ssize(hand); ++i)
        rows << CardItem{hand[i].code(),   nameOf(hand[i]),
                         hand[i].isDie(),  i,
                         labelOf(hand[i]), hand[i].hasSuit() ? indexOf(hand[i].suit()) : -1};
    return rows;
}

CardItems padded(CardItems cards, int size)
{
    while (cards.size() < size)
        cards << CardItem();
    return cards;
}

CardItems cardRows(const Evaluation& evaluation, bool markMakers)
{
    CardItems rows = plainCardRows(evaluation.hand);
    const Tones tones = tonesOf(evaluation.best.hand, evaluation.makers);
    for (int i = 0; i < rows.size() && markMakers; ++i) {
        rows[i].tone = tones[i];
        rows[i].maker = hasPlace(evaluation.makers, i);
        rows[i].faded = !hasPlace(evaluation.best.places, i);
        rows[i].remark = hasPlace(evaluation.makers, i)        ? Text::tr("makes the category")
                         : hasPlace(evaluation.best.places, i) ? QString()
                                                               : Text::tr("does not play");
        if (hasPlace(evaluation.wild & evaluation.best.places, i))
            rows[i].note = "= " + labelOf(evaluation.best.hand[i]);
    }
    return rows;
}

int pickerColumns(const Deck& deck)
{
    return deck.rankCount() + (deck.wildCount() > 0 ? 1 : 0);
}

QList<PickerItem> pickerRows(const Deck& deck, const std::function<void(Card, PickerItem&)>& decorate)
{
    QList<PickerItem> rows;
    const auto add = [&](Card card, bool exists) {
        PickerItem& row = rows.emplace_back();
        if (!exists)
            return;
        row = {card.code(), nameOf(card), card.isDie(), deck.isWild(card) && !card.isJoker()};
        decorate(card, row);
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
