#include "qml/Workspace.h"

#include "io/RuleSetFile.h"

namespace handlab {

Workspace::Workspace() : m_hand(m_settings, *loadRuleSet(builtInRuleSets().first()))
{
    connect(&m_settings, &Settings::failed, &m_stage, &Stage::say);
    m_stage.say(m_settings.trouble());
}

QVariantList Workspace::ruleSets() const
{
    QVariantList list;
    for (const QString& name : builtInRuleSets())
        list << QVariantMap{
            {"value", name},
            {"text", localized(JsonFile::read(":/rules/" + name + ".json")->root["name"].toString())}};
    return list;
}

void Workspace::goOn()
{
    const QHash<QString, QStringList> covers{{"build", Stage::covers()}, {"steps", {m_steps.coveredBy()}}};
    if (m_stage.revealNext(
            covers.value(m_stage.page, {"category", "chances"}).mid(m_stage.page == "tables" ? 1 : 0)))
        return;
    if (m_stage.page == "steps" && m_steps.position() + 1 < m_steps.count())
        m_steps.setPosition(m_steps.position() + 1);
}

void Workspace::goBack()
{
    if (m_stage.page == "steps" && m_steps.position() > 0)
        m_steps.setPosition(m_steps.position() - 1);
    else
        m_stage.coverAgain();
}

bool Workspace::isBusy()
{
    return std::ranges::any_of(
        std::array{m_build.work(), m_steps.work(), m_tables.work(), m_question.work(), m_simulation.work()},
        [](const Background* work) { return work->busy(); });
}

void Workspace::useRuleSet(const QString& nameOrPath)
{
    if (const auto ruleSet = loadRuleSet(nameOrPath))
        m_hand.setRuleSet(*ruleSet);
    else
        m_stage.say(ruleSet.error().toString());
}

} // namespace handlab
