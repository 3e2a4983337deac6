#pragma once

#include "cards/Random.h"
#include "teaching/practice/Exercise.h"

namespace handlab {

// Questions with written answers. Each takes an exercise that has a whole hand, and finishes it.

/// The two loops of the generated Python program, to be run by hand. They know no wild card, so a hand with
/// one is dealt anew.
void askForTrace(Exercise& exercise, const RuleSet& ruleSet, Random& random);

/// Takes `toCome` cards away, and asks for the probability of one category once they are dealt again.
void askForChance(Exercise& exercise, const CompiledRules& rules, int toCome, Random& random);

} // namespace handlab
