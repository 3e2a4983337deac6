#pragma once

#include "counting/Count.h"
#include "teaching/code/PatternSet.h"
#include "teaching/steps/Methods.h"

namespace handlab {

/// Why the patterns cannot stand for this rule set, if so: they know only poker's nine categories.
Problem checkRegexApplies(const RuleSet& ruleSet);

/// For a rule set that passes checkRegexApplies.
Trace traceRegex(const RuleSet& ruleSet, const Hand& hand, const PatternSet& patterns);

/// Holds the patterns against the rules on every five-card hand; unsorted patterns in every order of its
/// cards. Fails where a pattern backtracks endlessly.
Result<Mistakes> checkPatterns(const RuleSet& ruleSet, const PatternSet& patterns);

} // namespace handlab
