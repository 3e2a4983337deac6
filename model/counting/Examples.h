#pragma once

#include "cards/Random.h"
#include "counting/Situation.h"
#include "counting/compiled/CompiledRules.h"

namespace handlab {

/// A random hand of that category, or none if the situation has no such hand.
std::optional<Hand> randomExample(const CompiledRules& rules, const Situation& situation, Category category,
                                  Random& random);

} // namespace handlab
