#pragma once

#include "rules/Evaluation.h"

namespace handlab {

/// The special case of its category that the hand is, if any.
const SpecialCase* specialCaseOf(const RuleSet& ruleSet, const Evaluation& evaluation);

/// The category's name, or the special case's: "Royal Flush".
QString titleOf(const RuleSet& ruleSet, const Evaluation& evaluation);

/// "Full house, twos full of threes", from the rule's `describe` template. In it {rank1} … {rank5} are the
/// ranks that make the category in the order of comparison, {ranks1} … their plurals, {lowest} the last of
/// them, and {suit} the longest suit.
QString describe(const RuleSet& ruleSet, const Evaluation& evaluation);

/// What wild cards stand for, and why cards do not play. Empty where there is nothing to explain.
QString explainBestFive(const RuleSet& ruleSet, const Evaluation& evaluation, bool withStandIns = true);

} // namespace handlab
