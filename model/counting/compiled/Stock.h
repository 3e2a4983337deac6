#pragma once

#include "counting/Situation.h"
#include "counting/compiled/Multisets.h"

namespace handlab {

/// How many cards of each rank can be drawn, by the rank's index in the deck.
struct RankStock {
    std::array<int, Multisets::symbols> cards{};
    int ranks = 0;
    bool dice = false;

    /// Visits each multiset of `draws` ranks once, with the number of ways to draw it. The walk carries a
    /// state of the caller's: `step(state, rank)` gives the state after one more card.
    template <class State, class Step, class Visit>
    void draw(int draws, const State& state, const Step& step, const Visit& visit, Count ways = 1,
              int from = 0) const
    {
        if (draws == 0)
            return visit(state, ways);
        if (draws == 1)
            return drawLast(state, step, visit, ways, from);
        for (int rank = from; rank < ranks; ++rank) {
            State next = state;
            const int most = dice ? draws : std::min(draws, cards[rank]);
            for (int count = 1; count <= most; ++count) {
                next = step(next, rank);
                const Count more = ways * smallChoose[dice ? draws : cards[rank]][count];
                if (count == draws)
                    visit(next, more);
                else if (count + 1 == draws)
                    drawLast(next, step, visit, more, rank + 1);
                else
                    draw(draws - count, next, step, visit, more, rank + 1);
            }
        }
    }

private:
    template <class State, class Step, class Visit>
    void drawLast(const State& state, const Step& step, const Visit& visit, Count ways, int from) const
    {
        for (int rank = from, end = ranks; rank < end; ++rank)
            if (cards[rank] > 0)
                visit(step(state, rank), ways * cards[rank]);
    }

    static constexpr auto smallChoose = [] {
        std::array<std::array<int, Hand::capacity + 1>, Hand::capacity + 1> table{};
        for (int n = 0; n <= Hand::capacity; ++n)
            for (int k = 0; k <= n; ++k)
                table[n][k] = static_cast<int>(choose(n, k));
        return table;
    }();
};

/// Visits each choice of `count` ranks out of the mask `from`, with a state as in RankStock::draw.
template <class State, class Step, class Visit>
void drawFromSuit(unsigned from, int count, const State& state, const Step& step, const Visit& visit,
                  unsigned drawn = 0)
{
    if (count == 0)
        return visit(state, drawn);
    for (; from != 0; from &= from - 1) {
        const int rank = std::countr_zero(from);
        if (count == 1)
            visit(step(state, rank), drawn | 1U << rank);
        else
            drawFromSuit(from & (from - 1), count - 1, step(state, rank), step, visit, drawn | 1U << rank);
    }
}

/// Some cards split as the lookups index them. Bit i of a mask is the deck's i-th rank.
struct SplitHand {
    SplitHand() = default;
    SplitHand(const Deck& deck, const Hand& hand);

    Multisets::Id ranks = Multisets::empty;
    std::array<unsigned, 4> bySuit{};
    int wilds = 0;
};

/// What can still be drawn.
struct Stock {
    Stock(const Deck& deck, CardSet taken);

    RankStock without(int suit) const;
    /// For each suit, how many suits it stands for: 0 where an earlier one is just like it. Suits are alike
    /// when they are not `named` and both the stock and every holding have the same ranks in them.
    std::array<int, 4> suitWeights(std::span<const SplitHand> holdings, unsigned named = 0) const;
    bool areAlike(int suit, int other, std::span<const SplitHand> holdings, unsigned named) const;

    int suits = 0;
    RankStock naturals;
    std::array<unsigned, 4> bySuit{};
    std::vector<Card> wilds;
};

/// Whether no two suits can both make a flush in a hand with so many wild cards.
constexpr bool hasOneFlushSuitAtMost(int size, int wilds)
{
    return size < Hand::playing || 2 * (Hand::playing - wilds) > size - wilds;
}

} // namespace handlab
