#pragma once

#include "counting/Situation.h"
#include "counting/compiled/CompiledRules.h"

namespace handlab {

/// How many hands fall in each category, a row as in RuleSet::rowOf.
struct CategoryTable {
    CategoryTable() = default;
    explicit CategoryTable(const RuleSet& ruleSet) : counts(ruleSet.rowCount()), contains(ruleSet.rowCount())
    {
    }

    void add(Category category, RuleMask contained, Count hands);
    CategoryTable& operator+=(const CategoryTable& other);
    /// The rows worth showing: each rule's, and the last only if some hand has no category.
    int shownRows() const { return static_cast<int>(counts.size()) - (counts.back() == 0 ? 1 : 0); }
    double shareOf(int row) const
    {
        return total == 0 ? 0 : static_cast<double>(counts[row]) / static_cast<double>(total);
    }
    bool operator==(const CategoryTable&) const = default;

    Count total = 0;
    std::vector<Count> counts;
    std::vector<Count> contains;
};

/// The exact table, by weighing classes of hands. Nothing is cached between calls.
CategoryTable countCategories(const CompiledRules& rules, const Situation& situation);

} // namespace handlab
