#pragma once

#include "counting/Situation.h"
#include "counting/compiled/CompiledRules.h"

namespace handlab {

/// A rule set held against all hands of five cards, or of the whole deck where that is smaller.
struct Audit {
    struct Row {
        Count takes = 0;
        Count loses = 0;     ///< Hands for which it holds, but so does an earlier rule.
        RuleMask takers = 0; ///< Those earlier rules.
        Hand example;
        Category rarerWeaker; ///< A later rule that takes fewer hands, but some.
    };

    explicit Audit(const CompiledRules& rules);

    bool isDead(int rule) const { return rows[rule].takes == 0; }
    Count uncovered() const { return rows.back().takes; }
    /// Why the rule never fires, or the remark that it is out of order; empty if neither.
    QString commentOn(const RuleSet& ruleSet, int rule) const;
    /// The rules from the rarest to the commonest. A rule that takes nothing is placed by the hands it loses.
    std::vector<int> byRarity() const;

    int size;
    Count total = 0;
    std::vector<Row> rows; ///< As in RuleSet::rowOf.
};

/// Hands that two rule sets name differently.
struct Change {
    Category from;
    Category to;
    Count count = 0;
    Hand example;
};

/// Categories are matched by name. The commonest change comes first.
Result<std::vector<Change>> compareRuleSets(const CompiledRules& first, const CompiledRules& second);

} // namespace handlab
