#pragma once

#include "cards/Random.h"
#include "counting/CompiledRules.h"
#include "counting/Situation.h"

namespace handlab {

/// A random hand of that category, or none if the situation has no such hand.
std::optional<Hand> randomExample(const CompiledRules& rules, const Situation& situation, Category category,
                                  Random& random, Progress* progress = nullptr);

} // namespace handlab
