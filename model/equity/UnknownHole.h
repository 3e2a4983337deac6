#pragma once

#include "counting/compiled/CompiledRules.h"
#include "counting/compiled/Stock.h"

namespace handlab {

/// Counts how a hole with one or two unknown cards fares on a class of boards.
class UnknownHole {
public:
    /// Numbers of holes.
    struct Standing {
        int above = 0;
        int level = 0;
        int below = 0;
    };

    /// `known` is the hole's one known card, or none. The rules have lookups.
    UnknownHole(const CompiledRules& rules, const Stock& stock, const SplitHand& board, int draws,
                const Hand& known);

    /// Against the strength `lead`, on a board with that multiset of ranks. Of the one suit that could make a
    /// flush, the board and the known card hold the ranks `held`, and the stock has the ranks `suited` left.
    Standing against(std::uint32_t lead, Multisets::Id board, unsigned held, unsigned suited) const;

private:
    /// By rank, and padded so that the compiler can use whole vectors.
    using Row = std::array<std::int32_t, 16>;

    /// What all boards of one multiset share.
    struct Ranks {
        Row left{};                                     ///< The cards still in the stock.
        std::array<Row, Multisets::symbols> strength{}; ///< Without a flush, by the hole's two ranks.
    };

    const Strength* m_bySuit;
    int m_ranks;
    int m_knownRank;
    std::vector<Ranks> m_boards;
};

} // namespace handlab
