#pragma once

#include "counting/Distribution.h"

namespace handlab {

/// Of one quantity of a distribution that is not empty.
struct Moments {
    Moments(const Distribution& distribution, int quantity);

    double mean = 0;
    double deviation = 0;   ///< Of the whole, not of a sample.
    QString meanAsFraction; ///< Reduced; a whole number stands alone.
};

} // namespace handlab
