#pragma once

#include <cstdint>

namespace handlab {

/// A number of hands.
using Count = std::int64_t;

/// The binomial coefficient; 0 where k is out of range.
constexpr Count choose(int n, int k)
{
    if (k < 0 || k > n)
        return 0;
    Count ways = 1;
    for (int i = 1; i <= k; ++i)
        ways = ways * (n - k + i) / i;
    return ways;
}

} // namespace handlab
