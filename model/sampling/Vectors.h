#pragma once

#include "sampling/Dealer.h"
#include "sampling/Signature.h"

namespace handlab {

// Bulk work on the widest vector instructions that the processor has, chosen when first called.

using SignatureCounts = std::array<Count, signatureCount>;

/// Deals whole blocks, exactly as the dealer would, and adds up their signatures. For natural cards only.
void dealInBulk(const Deck& deck, const Dealer& dealer, int aceIndex, Count firstBlock, Count blocks,
                SignatureCounts& counts);

/// The instruction sets that this build and this processor have, best first.
std::vector<std::int64_t> vectorTargets();
const char* nameOfVectorTarget(std::int64_t target);
/// For tests and benchmarks; 0 is the best again.
void useVectorTarget(std::int64_t target);

} // namespace handlab
