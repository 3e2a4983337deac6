#pragma once

#include "counting/CategoryTable.h"

namespace handlab {

/// Whether observed counts could come from fair dealing: the likelihood ratio over all rows, ranked among
/// those of simulated fair samples of the same size. It pools nothing, so it is valid for a handful of hands.
struct Fairness {
    static constexpr int trials = 9999;
    static constexpr double level = 0.05;

    Fairness(const CategoryTable& observed, const CategoryTable& exact);

    /// The verdict, and the row that differs most.
    QString describe(const RuleSet& ruleSet) const
    {
        return describe(ruleSet.nameOf(ruleSet.categoryAt(furthestRow)));
    }
    /// With the name of that row.
    QString describe(const QString& name) const;

    /// The same for the same counts. 0 where a hand is impossible, and else at least 1 / (trials + 1). Empty
    /// without hands.
    std::optional<double> pValue;
    /// The row that is furthest off, and its counts.
    int furthestRow = 0;
    Count seen = 0;
    double expected = 0;
};

} // namespace handlab
