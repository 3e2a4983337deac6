#pragma once

#include "rules/RuleSet.h"
#include "teaching/code/Listings.h"
#include "teaching/code/PatternSet.h"

namespace handlab {

struct ProgramOptions {
    CodeLanguage::Id language = CodeLanguage::Python;
    Notation::Id notation = Notation::Compact;
    bool starter = false; ///< Only the reading and the printing.
};

// Each is a whole program: it reads hands from standard input, and prints the category of each.

/// For up to five cards: the two tables, and the rules as a chain of ifs. `leastSlots` is for the histogram.
Listing countingProgram(const RuleSet& ruleSet, const ProgramOptions& options, int leastSlots = 0);
/// A function for each pattern. The rule set must pass checkRegexApplies.
Listing patternProgram(const RuleSet& ruleSet, const ProgramOptions& options, const PatternSet& patterns);

/// The function of a pattern in that program, by its Kind.
QString functionName(Kind kind);

} // namespace handlab
