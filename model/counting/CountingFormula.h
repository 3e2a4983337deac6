#pragma once

#include "counting/Situation.h"
#include "counting/compiled/CompiledRules.h"

namespace handlab {

/// A textbook's count of one kind of five-card hand, as a product of choices.
struct CountingFormula {
    struct Factor {
        QString words;
        QString symbols;
        Count value = 0;
    };

    std::vector<Factor> factors;
    /// The classic mistake: the factor at `slipAt` is taken to be `slip`, whose words say why that is off.
    int slipAt = 0;
    Factor slip;

    Count product() const;
    Count mistakenProduct() const { return product() / factors[slipAt].value * slip.value; }
};

/// C(n,k), so many times over.
CountingFormula::Factor choiceOf(const QString& words, int n, int k, int power = 1);

/// The formula for that rule, if the hands that it takes are exactly one of poker's nine kinds. That is
/// found out from what the rule does, not from its name.
std::optional<CountingFormula> formulaFor(const CompiledRules& rules, const Situation& situation, int rule);

} // namespace handlab
