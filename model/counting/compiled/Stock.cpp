#include "counting/compiled/Stock.h"

namespace handlab {

SplitHand::SplitHand(const Deck& deck, const Hand& hand)
{
    for (const Card card : hand) {
        if (deck.isWild(card)) {
            ++wilds;
            continue;
        }
        const int index = deck.indexOf(card.rank());
        ranks = Multisets::instance().add(ranks, index);
        if (card.hasSuit())
            bySuit[indexOf(card.suit())] |= 1U << index;
    }
}

Stock::Stock(const Deck& deck, CardSet taken)
    : suits(deck.suitCount()), naturals{{}, deck.rankCount(), deck.isDice()}
{
    for (const Card card : deck.cards()) {
        if (taken.has(card))
            continue;
        if (deck.isWild(card)) {
            wilds.push_back(card);
            continue;
        }
        const int index = deck.indexOf(card.rank());
        ++naturals.cards[index];
        if (card.hasSuit())
            bySuit[indexOf(card.suit())] |= 1U << index;
    }
}

RankStock Stock::without(int suit) const
{
    RankStock others = naturals;
    for (unsigned left = bySuit[suit]; left != 0; left &= left - 1)
        --others.cards[std::countr_zero(left)];
    return others;
}

bool Stock::areAlike(int suit, int other, std::span<const SplitHand> holdings, unsigned named) const
{
    const auto same = [&](const SplitHand& holding) { return holding.bySuit[suit] == holding.bySuit[other]; };
    return suit == other || (((named >> suit | named >> other) & 1U) == 0 && bySuit[suit] == bySuit[other] &&
                             std::ranges::all_of(holdings, same));
}

std::array<int, 4> Stock::suitWeights(std::span<const SplitHand> holdings, unsigned named) const
{
    std::array<int, 4> weights{};
    for (int suit = 0; suit < suits; ++suit) {
        int first = 0;
        while (!areAlike(first, suit, holdings, named))
            ++first;
        ++weights[first];
    }
    return weights;
}

} // namespace handlab
