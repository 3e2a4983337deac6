#pragma once

#include "rules/RuleSet.h"

#include <QVariantMap>

namespace handlab {

/// Of the rules after the one that decided, some are true as well, and some are true of a part of the hand.
enum class RuleState : std::uint8_t { Idle, Failed, Holds, AlsoHolds, Contained, Unreached };

RuleState stateOf(int rule, int decided, bool holds, bool contained = false);

/// A row for the QML component RuleChain.
QVariantMap ruleRow(const RuleSet& ruleSet, int rule, RuleState state, bool lit = false);

} // namespace handlab
