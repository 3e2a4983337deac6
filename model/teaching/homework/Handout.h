#pragma once

#include "teaching/homework/Submission.h"
#include "teaching/homework/TestHands.h"

namespace handlab {

/// A hand a line, or in two.
QString inputOf(const std::vector<TestHand>& tests, const JudgeOptions& options);

/// The exercise in words, with an example of each category, as Markdown.
QString statementOf(const CompiledRules& rules, const JudgeOptions& options);

/// All that a teacher hands out, and the solution, each under the name of its file. A rule set that has no
/// program has no starter or solution either.
QList<std::pair<QString, QString>> exerciseFiles(const CompiledRules& rules, const JudgeOptions& options,
                                                 CodeLanguage::Id language);

} // namespace handlab
