#pragma once

#include "counting/Situation.h"
#include "counting/compiled/CompiledRules.h"

namespace handlab {

/// A hold'em deal whose board is yet to be completed to five cards.
struct OpenDeal {
    static constexpr int maxPlayers = 6;
    static constexpr int holeSize = 2;

    struct Player {
        Hand known;
        int unknown = 0;
    };

    std::vector<Player> players;
    Hand board = {};
    CardSet dead = {};

    CardSet taken() const;
};

/// Why the deal cannot be played out, if so. Equity takes only deals that pass.
Problem check(const Deck& deck, const OpenDeal& deal);

struct Equity {
    /// For each set of winners (bit i is player i), in how many deals it is they.
    using Outcomes = std::array<Count, 1U << OpenDeal::maxPlayers>;

    Count total() const;
    Count wins(int player) const { return outcomes[1U << player]; }
    Count ties(int player) const;
    /// The share of the pot: a win counts whole, a tie in equal parts.
    double share(int player) const;
    /// Half the width of a 95 % interval, at its widest; 0 where exact.
    double margin() const;

    Outcomes outcomes{};
    bool exact = true;
};

/// Exact where that takes at most about `effort` evaluations; else an estimate from seeded random deals.
Equity countEquity(const CompiledRules& rules, const OpenDeal& deal, Count effort = 40'000'000);

/// By weighing classes of boards. None unless the deck has no wild cards, the rules have lookups, every
/// player has two cards and at most one player's are not all known.
std::optional<Equity> weighBoards(const CompiledRules& rules, const OpenDeal& deal);

} // namespace handlab
