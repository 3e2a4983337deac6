#pragma once

#include "rules/RuleSet.h"

namespace handlab {

/// The first rule that holds, and none where no rule does.
inline Category firstRuleThatHolds(const RuleSet& ruleSet, const Facts& facts)
{
    for (int rule = 0; rule < ruleSet.size(); ++rule)
        if (ruleSet.rules[rule].when.holds(facts))
            return rule;
    return {};
}

/// The whole idea: cards → frequency table → histogram → first rule that holds.
/// For up to five natural cards; Evaluation.h adds the best five and wild cards.
inline Category classify(const RuleSet& ruleSet, const Hand& hand)
{
    Facts facts;
    facts.frequency = FrequencyTable(hand);
    facts.histogram = Histogram(facts.frequency);
    facts.suits = SuitCounts(hand);
    facts.run = ruleSet.deck.longestRun(facts.frequency.held());
    facts.cards = hand.size();
    return firstRuleThatHolds(ruleSet, facts);
}

} // namespace handlab
