#include "qml/views/RuleRows.h"

namespace handlab {

RuleState::Id stateOf(int rule, int decided, bool holds, bool contained)
{
    if (rule <= decided)
        return rule == decided ? RuleState::Holds : RuleState::Failed;
    if (holds)
        return RuleState::AlsoHolds;
    return contained ? RuleState::Contained : RuleState::Unreached;
}

int decidedAmong(const QList<RuleItem>& rows)
{
    const auto row = std::ranges::find(rows, RuleState::Holds, &RuleItem::state);
    return row == rows.end() ? -1 : static_cast<int>(row - rows.begin());
}

RuleItem ruleRow(const RuleSet& ruleSet, int rule, RuleState::Id state, bool lit)
{
    const auto words = [state]() -> QString {
        switch (state) {
        case RuleState::Idle: return {};
        case RuleState::Holds: return Text::tr("the first that holds");
        case RuleState::AlsoHolds: return Text::tr("holds too");
        case RuleState::Contained: return Text::tr("also contained, in some of the cards");
        default: return Text::tr("does not hold");
        }
    };
    return {ruleSet.nameOf(rule), printable(ruleSet.rules[rule].when.text()), state, words(), lit};
}

} // namespace handlab
