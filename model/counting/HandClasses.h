#pragma once

#include "counting/Situation.h"
#include "rules/RuleSet.h"

namespace handlab {

/// How finely hands must be told apart.
struct ClassDetail {
    ClassDetail() = default;
    explicit ClassDetail(const RuleSet& ruleSet);
    explicit ClassDetail(const Condition& condition);
    /// Fine enough for both.
    ClassDetail operator|(const ClassDetail& other) const;

    SuitDetail detail = SuitDetail::None;
    unsigned namedSuits = 0; ///< Bit i: suit i may not be swapped for another.
};

/// Hands that get the same answer.
struct HandClass {
    Hand hand; ///< One of them: the given cards, then the drawn ones.
    Count weight = 0;
    int flushSuit = -1;               ///< A suit that no further card may have.
    int longestSuit = Hand::capacity; ///< No suit has more natural cards than this.
};

/// Visits classes that hold each hand of the situation exactly once. Where suits matter in detail that is
/// quick only up to five cards; see LayeredTable for more.
void forEachClass(const Deck& deck, const Situation& situation, ClassDetail classDetail,
                  const std::function<void(const HandClass&)>& visit);

} // namespace handlab
