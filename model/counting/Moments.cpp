#include "counting/Moments.h"

#include <cmath>
#include <numeric>

namespace handlab {
namespace {

// There are at most 2^53 hands and values are below 2^60, so no sum of products passes 2^113.
__extension__ using Wide = __int128;

QString digitsOf(Wide number)
{
    if (number < 0)
        return '-' + digitsOf(-number);
    return (number >= 10 ? digitsOf(number / 10) : QString()) +
           QString::number(static_cast<int>(number % 10));
}

} // namespace

Moments::Moments(const Distribution& distribution, int quantity)
{
    const Count total = distribution.total;
    Wide sum = 0;
    for (const Distribution::Cell& cell : distribution.cells)
        sum += Wide{cell.count} * cell.values[quantity];
    mean = static_cast<double>(static_cast<long double>(sum) / total);
    const Count divisor = std::gcd(static_cast<Count>(sum % total), total);
    meanAsFraction =
        digitsOf(sum / divisor) + (total == divisor ? QString() : '/' + QString::number(total / divisor));

    // Each distance from the mean is exact before it is rounded, so large values lose no digits to
    // cancellation.
    long double squares = 0;
    for (const Distribution::Cell& cell : distribution.cells) {
        const long double distance =
            static_cast<long double>(Wide{total} * cell.values[quantity] - sum) / total;
        squares += distance * distance * cell.count;
    }
    deviation = static_cast<double>(std::sqrt(squares / total));
}

} // namespace handlab
