#pragma once

#include "rules/Evaluation.h"

namespace handlab {

/// Who wins, and why.
struct Showdown {
    /// Each hand with the board holds at most seven cards. A hand without a name is called by its number.
    Showdown(const RuleSet& ruleSet, const std::vector<Hand>& hands, const Hand& board = {},
             const QStringList& names = {});

    std::vector<Evaluation> evaluations;
    std::vector<int> winners;
    /// For each hand, how many of its cards in comparisonOrder equal those of its rival: a loser's rival is
    /// the winner, and the winner's is the best loser. The next card decides. -1 where the categories differ.
    std::vector<int> equalCards;
    QString reason;
};

} // namespace handlab
