#pragma once

#include "teaching/homework/Marks.h"

namespace handlab {

/// What is known of a program besides its mistakes, and the means to ask it more.
struct Evidence {
    const RuleSet& ruleSet;
    /// For each row of the rule set, whether the program ever named it, and whether it got some such hand
    /// right.
    std::vector<bool> given;
    std::vector<bool> everRight;
    bool isSorted = false; ///< Then the order of the cards is not ours to change.
    /// Its answers to those hands; fewer where it would not give them all.
    std::function<std::vector<Answer>(const std::vector<TestHand>&)> ask;
    /// The same in a run of its own; null for a program that has one for each hand anyway.
    std::function<Answer(const TestHand&)> askAlone;
};

/// Gives each mistake the first hint that is true of all its hands, if one is.
void addHints(std::vector<Mistake>& mistakes, const Evidence& evidence);

} // namespace handlab
