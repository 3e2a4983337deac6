#pragma once

#include "counting/Distribution.h"
#include "io/notation/Labels.h"
#include "io/text/LineReader.h"

namespace handlab {

/// Reads the values of quantities as people write them.
class ValueReader {
public:
    /// The rule set must outlive it.
    explicit ValueReader(const RuleSet& ruleSet) : m_ruleSet(ruleSet) {}

    std::optional<Value> read(const Quantity& quantity, const QString& text);

private:
    const RuleSet& m_ruleSet;
    std::optional<Labels> m_labels;
};

/// Rows of a value, or two, and how often it came.
struct CountsFile {
    static constexpr Count mostHands = 1'000'000'000'000;
    static constexpr int mostLines = 20'000;

    /// Fails at the first line that it cannot be sure of.
    static Result<CountsFile> read(LineReader& lines, const RuleSet& ruleSet, const Request& request);
    /// It may have its thousands grouped. Empty text is 0.
    static Result<Count> parseCount(const QString& text);

    Distribution sample;
    QStringList notes; ///< What was skipped, turned or added up.
};

} // namespace handlab
