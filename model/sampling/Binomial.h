#pragma once

#include "counting/Count.h"

namespace handlab {

/// The hits between which at least 95 % of samples end, both included: at most 2.5 % have fewer, and at most
/// 2.5 % more.
struct UsualHits {
    /// From the binomial distribution itself while its standard deviation is at most 300 hits. Past that the
    /// normal curve is within one hit of it.
    UsualHits(Count tries, double chance);

    Count least = 0;
    Count most = 0;
};

} // namespace handlab
