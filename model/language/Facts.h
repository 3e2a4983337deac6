#pragma once

#include "cards/Deck.h"
#include "cards/Tables.h"

#include <optional>

namespace handlab {

/// The position of a rule in its rule set; none where no rule holds.
using Category = std::optional<int>;

/// Some rules of a rule set: bit i is rule i.
using RuleMask = std::uint64_t;

constexpr RuleMask ruleBit(int rule)
{
    return RuleMask{1} << rule;
}

constexpr Category firstOf(RuleMask rules)
{
    return rules == 0 ? Category() : std::countr_zero(rules);
}

/// All that a condition can read about some cards.
struct Facts {
    Facts() = default;
    Facts(const Deck& deck, const FrequencyTable& table, SuitCounts suitCounts, int cardCount, int wildCount)
        : frequency(table), histogram(table), suits(suitCounts), run(deck.longestRun(table.held())),
          cards(cardCount), wilds(wildCount)
    {
    }
    /// `wildCount` of the cards are what a wild card stands for.
    Facts(const Deck& deck, const Hand& hand, int wildCount = 0)
        : Facts(deck, FrequencyTable(hand), SuitCounts(hand), hand.size(), wildCount)
    {
    }

    /// What a question reads of any number of cards, less their category: its plain terms see only the
    /// natural ones.
    static Facts ofDealt(const Deck& deck, std::span<const Card> dealt)
    {
        FrequencyTable table;
        SuitCounts suitCounts;
        int wildCount = 0;
        for (const Card card : dealt) {
            if (deck.isWild(card)) {
                ++wildCount;
                continue;
            }
            table.add(card.rank());
            if (card.hasSuit())
                suitCounts.add(card.suit());
        }
        Facts facts(deck, table, suitCounts, static_cast<int>(dealt.size()), wildCount);
        facts.dealt = dealt;
        return facts;
    }

    FrequencyTable frequency;
    Histogram histogram;
    SuitCounts suits;
    int run = 0;
    int cards = 0;
    int wilds = 0;

    // For questions only.
    Category category;
    RuleMask contains = 0;
    int special = -1;            ///< Which special case of its category it is.
    std::span<const Card> dealt; ///< In their order. Whoever makes the facts keeps them.
};

} // namespace handlab
