#include "qml/RuleRows.h"

namespace handlab {

RuleState stateOf(int rule, int decided, bool holds, bool contained)
{
    if (rule <= decided)
        return rule == decided ? RuleState::Holds : RuleState::Failed;
    return holds ? RuleState::AlsoHolds : contained ? RuleState::Contained : RuleState::Unreached;
}

QVariantMap ruleRow(const RuleSet& ruleSet, int rule, RuleState state, bool lit)
{
    const std::array names{"idle", "failed", "holds", "also", "contained", "unreached"};
    const QString words = state == RuleState::Idle        ? QString()
                          : state == RuleState::Holds     ? Text::tr("the first that holds")
                          : state == RuleState::AlsoHolds ? Text::tr("holds too")
                          : state == RuleState::Contained ? Text::tr("also contained, in some of the cards")
                                                          : Text::tr("does not hold");
    return {{"name", ruleSet.nameOf(rule)},
            {"when", printable(ruleSet.rules[rule].when.text())},
            {"state", names[static_cast<int>(state)]},
            {"stateText", words},
            {"chance", QString()},
            {"share", 0.0},
            {"lit", lit}};
}

} // namespace handlab
