#include "sampling/Binomial.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

namespace handlab {

UsualHits::UsualHits(Count tries, double chance)
{
    constexpr double tail = 0.025;
    constexpr double normalReach = 1.959964;
    constexpr double widestSummed = 300;
    const double mean = static_cast<double>(tries) * chance;
    const double deviation = std::sqrt(mean * (1 - chance));
    if (deviation > widestSummed || deviation == 0) {
        least = std::llround(mean - normalReach * deviation);
        most = std::llround(mean + normalReach * deviation);
        return;
    }

    // Each weight follows from its neighbour's, outwards from the peak, so no factorial is needed.
    constexpr double negligible = 1e-12;
    const double odds = chance / (1 - chance);
    const auto growth = [&](Count hits) {
        return odds * static_cast<double>(tries - hits) / static_cast<double>(hits + 1);
    };
    least = most = static_cast<Count>(mean);
    std::deque<double> weights{1};
    while (most < tries && weights.back() > negligible)
        weights.push_back(weights.back() * growth(most++));
    while (least > 0 && weights.front() > negligible)
        weights.push_front(weights.front() / growth(--least));
    const double spared = tail * std::accumulate(weights.begin(), weights.end(), 0.0);
    double sum = 0;
    for (auto weight = weights.begin(); (sum += *weight) <= spared; ++weight)
        ++least;
    sum = 0;
    for (auto weight = weights.rbegin(); (sum += *weight) <= spared; ++weight)
        --most;
}

} // namespace handlab
