#pragma once

#include <atomic>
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

/// Shared between long work and whoever waits for it. Work that was cancelled returns early, with a result
/// that means nothing.
struct Progress {
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;
};

/// Reports to `progress`, if there is one. False once the work should stop.
inline bool proceed(Progress* progress, double fraction)
{
    if (progress == nullptr)
        return true;
    progress->fraction.store(fraction, std::memory_order_relaxed);
    return !progress->cancelled.load(std::memory_order_relaxed);
}

} // namespace handlab
