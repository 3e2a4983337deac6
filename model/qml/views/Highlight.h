#pragma once

#include "qml/views/ValueType.h"
#include "rules/Evaluation.h"

namespace handlab {

/// What can be pointed at. Its id is a code, a height, an index or a frequency.
namespace PagePart {
Q_NAMESPACE
QML_ELEMENT
enum Id { Nothing, Card, Rank, Suit, Frequency, Rule };
Q_ENUM_NS(Id)
} // namespace PagePart

/// What one rule finds in a hand.
struct RuleFinding {
    std::optional<Reading> witness; ///< Cards that satisfy it.
    Places makers = 0;
    bool holds = false; ///< For the cards that play.
};

std::vector<RuleFinding> findingsOf(const RuleSet& ruleSet, const Evaluation& evaluation);

/// The parts of the Build page that belong with the one pointed at.
struct Highlight {
    Highlight() = default;
    Highlight(const RuleSet& ruleSet, const Evaluation& evaluation, const std::vector<RuleFinding>& findings,
              PagePart::Id part, int id);

    Places places = 0;
    RankMask ranks = 0;
    unsigned suits = 0;
    unsigned frequencies = 0;
    RuleMask rules = 0;
};

} // namespace handlab
