#pragma once

#include "rules/Evaluation.h"

namespace handlab {

using Witnesses = std::vector<std::optional<Reading>>;

/// The parts of the Build page that belong with the one pointed at.
struct Spotlight {
    Spotlight() = default;
    /// `kind` is "card", "rank", "suit", "frequency" or "rule"; `id` is a code, height, index or frequency.
    Spotlight(const RuleSet& ruleSet, const Evaluation& evaluation, const Witnesses& witnesses,
              const QString& kind, int id);

    Places places = 0;
    RankMask ranks = 0;
    unsigned suits = 0;
    unsigned frequencies = 0;
    RuleMask rules = 0;
};

} // namespace handlab
