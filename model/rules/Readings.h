#pragma once

#include "rules/RuleSet.h"

namespace handlab {

/// Some cards of a hand as the rules see them, once each wild card among them stands for a card.
struct Reading {
    Places places = 0;
    Hand hand; ///< The whole hand, with the wild cards at `places` replaced.
    Facts facts;

    Hand cards() const { return hand.at(places); }
};

Places wildPlaces(const Deck& deck, const Hand& hand);

/// Visits every choice of `size` cards, and for each all the stand-ins that the rules can tell apart. Choices
/// with fewer wild cards come first, so that of equal readings the natural one is met first.
void forEachReading(const RuleSet& ruleSet, const Hand& hand, int size,
                    const std::function<void(const Reading&)>& visit);

} // namespace handlab
