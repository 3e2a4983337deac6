#include "teaching/steps/Trace.h"

#include "counting/Count.h"
#include "rules/Description.h"

namespace handlab {

QList<Step> Trace::mainSteps() const
{
    QList<Step> some;
    std::ranges::copy_if(steps, std::back_inserter(some), &Step::isMain);
    return some;
}

Evaluation Recorder::start(const RuleSet& ruleSet, const Hand& hand)
{
    Evaluation evaluation = evaluate(ruleSet, hand);
    if (const QString remark = explainBestFive(ruleSet, evaluation); !remark.isEmpty()) {
        now.cards = hand;
        now.focus = evaluation.best.places;
        now.faded = hand.allPlaces() & ~evaluation.best.places;
        const QString how =
            hand.size() > Hand::playing
                ? Text::tr("Each of the %1 choices of five is classified, and the strongest is kept.")
                      .arg(choose(hand.size(), Hand::playing))
                : Text::tr("A wild card is tried as every card, and the best result is kept.");
        step("", how + ' ' + remark);
    }
    now = {};
    now.cards = evaluation.best.cards();
    return evaluation;
}

} // namespace handlab
