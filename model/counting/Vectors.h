#pragma once

#include "counting/Dealer.h"
#include "counting/Patterns.h"

namespace handlab {

// Bulk work on the widest vector instructions that the processor has, chosen when first called.

/// Each hand's row of the category table. `suits[s][i]` is word s of hand i; all five spans are equally long.
void classifyInBulk(const PatternRules& rules, const std::array<std::span<const std::uint16_t>, 4>& suits,
                    std::span<std::uint16_t> rows);

using PatternCounts = std::array<Count, patternCount>;

/// Deals whole blocks, exactly as the dealer would, and adds up their patterns. For natural cards only.
void dealInBulk(const Deck& deck, const Dealer& dealer, int aceIndex, Count firstBlock, Count blocks,
                PatternCounts& counts);

/// The instruction sets that this build and this processor have, best first.
std::vector<std::int64_t> vectorTargets();
const char* nameOfVectorTarget(std::int64_t target);
/// For tests and benchmarks; 0 is the best again.
void useVectorTarget(std::int64_t target);

} // namespace handlab
