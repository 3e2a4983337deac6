#pragma once

#include "counting/Situation.h"
#include "counting/compiled/CompiledRules.h"

namespace handlab {

struct Chance {
    Count count = 0; ///< The hands that meet both conditions.
    Count total = 0; ///< Those that meet the "if".
    Count all = 0;
};

/// How many hands meet `asked`, among those that meet `given`. Both are questions: they read the whole hand.
Chance countChance(const CompiledRules& rules, const Situation& situation, const Condition& asked,
                   const Condition& given = {});

} // namespace handlab
