#pragma once

#include "teaching/homework/Marks.h"

namespace handlab {

/// The hands of an exercise. A program that reads one hand gets only the `few`.
struct TestSet {
    TestSet(const CompiledRules& rules, bool all);

    std::vector<TestHand> few;
    std::vector<TestHand> many;
    std::array<TestHand, 2> plain; ///< Of two categories, in order, and with no trap.
};

/// Builds and tries one program. For a QThread; throws Work::Stopped soon after `stop` is set.
Marks tryProgram(const Submission& submission, const RuleSet& ruleSet, const TestSet& tests,
                 const JudgeOptions& options, const std::atomic<bool>& stop);

} // namespace handlab
