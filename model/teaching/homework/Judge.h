#pragma once

#include "teaching/homework/Marks.h"

namespace handlab {

/// Why programs cannot be marked on those terms, if so.
Problem checkJudging(const RuleSet& ruleSet, const JudgeOptions& options);

/// Marks the programs on all cores. `marked` hears of each as it is done, on any thread but one at a time. It
/// is stopped as any Work is, and then no program is left running.
std::vector<Marks> judge(const CompiledRules& rules, const QList<Submission>& programs,
                         const JudgeOptions& options,
                         const std::function<void(qsizetype, const Marks&)>& marked = {});

} // namespace handlab
