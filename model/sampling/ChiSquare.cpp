#include "sampling/ChiSquare.h"

#include <cmath>
#include <numbers>

namespace handlab {

// With x half the statistic, Q(k + 2) = Q(k) + x^(k/2) e^-x / Γ(k/2 + 1), from Q(1) = erfc(√x) or Q(0) = 0.
double chiSquareTail(double statistic, int degrees)
{
    const double x = statistic / 2;
    const bool odd = degrees % 2 == 1;
    double tail = odd ? std::erfc(std::sqrt(x)) : 0;
    double term = std::exp(-x) * (odd ? 2 * std::sqrt(x / std::numbers::pi) : 1);
    for (int k = odd ? 1 : 0; k < degrees; k += 2) {
        tail += term;
        term *= x / (k / 2.0 + 1);
    }
    return std::min(tail, 1.0);
}

ChiSquare::ChiSquare(const CategoryTable& observed, const CategoryTable& exact)
{
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(exact.counts); ++row)
        if (exact.counts[row] > 0)
            rows.push_back(row);
    std::ranges::stable_sort(rows, {}, [&](int row) { return exact.counts[row]; });

    int cells = 0;
    double expected = 0;
    double seen = 0;
    for (const int row : rows) {
        const double due = exact.shareOf(row) * static_cast<double>(observed.total);
        if (due < leastExpected || (!pooled.empty() && expected < leastExpected)) {
            pooled.push_back(row);
            expected += due;
            seen += static_cast<double>(observed.counts[row]);
        } else {
            statistic += std::pow(static_cast<double>(observed.counts[row]) - due, 2) / due;
            ++cells;
        }
    }
    if (expected > 0) {
        statistic += std::pow(seen - expected, 2) / expected;
        ++cells;
    }
    std::ranges::sort(pooled);
    degrees = std::max(cells - 1, 0);
    pValue = applies() ? chiSquareTail(statistic, degrees) : 1;
}

} // namespace handlab
