#include "qml/lessons/SceneKeeper.h"

namespace handlab {

Scene SceneKeeper::capture() const
{
    return {hand.ruleSet(),        presenter.page(),    hand.size(),         hand.hand(),
            hand.situation().dead, settings.showArrays, presenter.covered(), steps.state(),
            tables.state(),        simulation.state(),  audit.state(),       deal.state(),
            practice.state(),      exercise.state(),    presenter.focus()};
}

// The hand and the page come first, because a change of either rewinds the pages that follow them.
void SceneKeeper::restore(const Scene& scene) const
{
    const bool sameRules = hand.ruleSet().source == scene.ruleSet.source;
    hand.setState({{scene.size, scene.hand, scene.dead},
                   sameRules ? hand.state().ruleSet : std::make_shared<const RuleSet>(scene.ruleSet)});
    settings.overrideWith("showArrays", scene.arrays);
    presenter.setCovered(scene.covered);
    deal.change(scene.showdown);
    presenter.show(scene.page);
    presenter.setFocus(scene.focus);
    steps.restore(scene.steps);
    tables.change(scene.tables);
    simulation.restore(scene.simulation);
    audit.restore(scene.audit);
    practice.restore(scene.practice);
    exercise.restore(scene.homework);
}

} // namespace handlab
