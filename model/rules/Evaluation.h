#pragma once

#include "rules/Readings.h"
#include "rules/Strength.h"

namespace handlab {

/// What the plain evaluator says about a hand. Every fast path is tested against it.
struct Evaluation {
    Hand hand;
    Strength strength;
    Reading best;      ///< The five cards or fewer that play.
    Places makers = 0; ///< The fewest of them that satisfy the rule.
    Places wild = 0;

    Category category() const { return strength.category(); }
    /// What the two tables count: all the cards, a wild one as its stand-in, or not at all where it does not
    /// play.
    Places counted() const { return hand.allPlaces() & (best.places | ~wild); }
    FrequencyTable frequency() const { return FrequencyTable(best.hand.at(counted())); }
};

Evaluation evaluate(const RuleSet& ruleSet, const Hand& hand);

/// The fewest cards of the reading that satisfy the rule; of equally few, the strongest. Where the rule reads
/// the histogram, a rank's cards stay together.
Places makersOf(const RuleSet& ruleSet, int rule, const Reading& reading, Places wild);

/// The rules that hold for some five or fewer of the cards.
RuleMask containedRules(const RuleSet& ruleSet, const Hand& hand);

/// For each rule, cards that satisfy it: those that play if they do, else the most and the strongest.
std::vector<std::optional<Reading>> witnesses(const RuleSet& ruleSet, const Evaluation& evaluation);

/// The positions of the cards that play, in the order in which they are compared.
std::vector<int> comparisonOrder(const Deck& deck, const Evaluation& evaluation);

/// What a question reads: the natural cards of the whole hand, and of up to seven their category and what
/// they contain.
Facts questionFacts(const RuleSet& ruleSet, std::span<const Card> dealt);

} // namespace handlab
