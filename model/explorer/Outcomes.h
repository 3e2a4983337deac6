#pragma once

#include "counting/Distribution.h"

namespace handlab {

/// Every way to draw one or two cards or dice, as a grid. Two cards go by rank.
struct Outcomes {
    struct Square {
        int code = -1;       ///< Of the one card or die that it is.
        Distribution counts; ///< Of the ordered draws that it stands for; none where the grid has a hole.
    };

    Outcomes() = default;
    /// Stays empty for more draws. The request must have passed checkForDealing.
    Outcomes(const CompiledRules& rules, const Request& request);

    int columns = 0;
    std::vector<Square> squares; ///< Row by row.
    /// For two draws, the same down (the first) and across (the second): a die or a card of each rank.
    std::vector<Card> heads;
};

} // namespace handlab
