#pragma once

#include "cards/Deck.h"
#include <functional>

namespace handlab {

/// What the language calls a set: some kinds of card, or some faces of a die. It never holds a joker.
struct CardClass {
    /// The cards of the deck that have one of these ranks and one of these suits. Dice count as one suit.
    static CardClass of(const Deck& deck, RankMask ranks = ~0U, unsigned suits = ~0U)
    {
        CardClass set;
        for (int suit = 0; suit < std::max(deck.suitCount(), 1); ++suit)
            set.bySuit[suit] = hasPlace(suits, suit) ? ranks & deck.rankMask() : 0;
        return set;
    }

    bool has(Card card) const
    {
        return !card.isJoker() && (bySuit[card.isDie() ? 0 : indexOf(card.suit())] & card.rank().bit()) != 0;
    }
    RankMask ranks() const { return bySuit[0] | bySuit[1] | bySuit[2] | bySuit[3]; }
    unsigned suits() const
    {
        unsigned suits = 0;
        for (int suit = 0; suit < 4; ++suit)
            suits |= bySuit[suit] != 0 ? 1U << suit : 0;
        return suits;
    }

    void unite(const CardClass& other)
    {
        std::ranges::transform(bySuit, other.bySuit, bySuit.begin(), std::bit_or());
    }
    void intersect(const CardClass& other)
    {
        std::ranges::transform(bySuit, other.bySuit, bySuit.begin(), std::bit_and());
    }
    bool operator==(const CardClass&) const = default;

    std::array<RankMask, 4> bySuit{};
};

} // namespace handlab
