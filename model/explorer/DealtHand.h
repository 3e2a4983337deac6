#pragma once

#include "explorer/Subject.h"
#include "rules/Evaluation.h"

namespace handlab {

/// One hand, as it is laid out under a table.
struct DealtHand {
    /// The cards are in the order dealt, and are sorted unless the subject names a place.
    DealtHand(const Subject& subject, std::vector<Card> dealt);

    std::vector<Card> cards;
    std::optional<Evaluation> evaluation; ///< Where the subject reads its category.
    QString words;                        ///< Its values: "Two Pair", "Sum 7".
};

} // namespace handlab
