#include "qml/Workspace.h"

#include "io/Cells.h"
#include "io/Files.h"
#include "io/JsonHands.h"
#include "io/RuleSetFile.h"

#include <QFile>

namespace handlab {

Workspace::Workspace(std::uint64_t seed)
    : m_hand(m_settings, *loadRuleSet(handlab::builtInRuleSets().first()), Random(seed, 0)),
      m_simulation(m_tables, seed), m_deal(m_hand, Random(seed, 1)), m_practice(m_hand, m_stage, seed)
{
    connect(&m_settings, &Settings::failed, &m_stage, &Stage::say);
    connect(&m_settings, &Settings::changed, this, [this] {
        if (!m_language.use(m_settings.language))
            return;
        m_hand.retell();
        emit m_stage.languageChanged();
        emit m_lesson.languageChanged();
        emit ruleSetsChanged();
        emit languageChanged();
    });
    connect(&m_stage, &Stage::pageChanged, &m_hand, &HandModel::dismissNotice);
    connect(&m_stage, &Stage::pageChanged, &m_deal, &DealModel::forgetTyping);
    connect(&m_rules, &RulesModel::told, &m_stage, &Stage::say);
    connect(m_rules.document(), &Document::changed, this, &Workspace::ruleSetsChanged);
    for (const Document* document : documents()) {
        connect(document, &Document::told, &m_stage, &Stage::say);
        connect(document, &Document::askingChanged, this, &Workspace::askingChanged);
    }
    m_stage.say(m_settings.trouble());
}

QVariantList Workspace::builtInRuleSets()
{
    QVariantList list;
    for (const QString& name : handlab::builtInRuleSets())
        list << QVariantMap{{"value", name}, {"text", localized(titleOfBuiltIn(name))}};
    return list;
}

/// Those that hide something on this page, so that no press of the clicker seems to do nothing.
QStringList Workspace::coversInView() const
{
    if (m_stage.page == "build")
        return Stage::covers().mid(0, m_hand.count() < m_hand.size() ? 4 : 3);
    if (m_stage.page == "steps")
        return {m_steps.coveredBy()};
    if (m_stage.page == "showdown")
        return {m_showdown.cover()};
    return m_stage.page == "practice" ? QStringList() : QStringList{"chances"};
}

void Workspace::goOn()
{
    if (m_lesson.mayReveal() && m_stage.revealNext(coversInView()))
        return;
    if (m_stage.page == "steps" && m_steps.position() + 1 < m_steps.count() &&
        m_steps.position() < m_lesson.lastStep())
        m_steps.setPosition(m_steps.position() + 1);
    else if (m_stage.page == "practice" && !m_lesson.playing())
        m_practice.next();
    else
        m_lesson.moveBy(1);
}

void Workspace::goBack()
{
    if (m_stage.page == "steps" && m_steps.position() > m_lesson.firstStep())
        m_steps.setPosition(m_steps.position() - 1);
    else if (!m_stage.coverAgain())
        m_lesson.moveBy(-1);
}

bool Workspace::isBusy()
{
    return std::ranges::any_of(std::array{m_build.work(), m_file.work(), m_audit.work(), m_showdown.work(),
                                          m_steps.work(), m_tables.work(), m_question.work(),
                                          m_simulation.work()},
                               [](const Background* work) { return work->busy(); });
}

QVariantList Workspace::ruleSets()
{
    QVariantList list = builtInRuleSets();
    if (!m_rules.document()->content().isEmpty())
        list << QVariantMap{{"value", "own"}, {"text", m_rules.document()->title()}};
    return list;
}

void Workspace::useRuleSet(const QString& name)
{
    if (name == "own")
        m_rules.useDocument();
    else if (const auto ruleSet = loadRuleSet(name); ruleSet && ruleSet->source != m_hand.ruleSet().source)
        m_hand.setRuleSet(*ruleSet);
}

Problem Workspace::open(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return inFile(path, {Text::tr("cannot be read: %1").arg(file.errorString())});
    LineReader lines(bytesOf(file));
    const Line first = nextRow(lines, {}).value_or(Line());
    const bool isJson = path.endsWith(".json", Qt::CaseInsensitive) || first.text.trimmed().startsWith('{');
    lines.putBack({first});
    if (isJson && !holdsJsonHands(lines)) {
        const auto json = JsonFile::read(path);
        return json && json->root.contains("scenes") ? m_lesson.openFile(path)
                                                     : m_rules.open(path, [this] { m_stage.show("rules"); });
    }
    m_stage.show("tables");
    m_tables.setProperty("view", "file");
    m_file.open(path);
    return {};
}

void Workspace::openFile(const QString& path)
{
    if (const Problem problem = open(path))
        m_stage.say(problem->toString());
}

void Workspace::recover()
{
    if (m_rules.document()->content().isEmpty())
        m_rules.document()->recover();
    if (m_lesson.document()->content().isEmpty() && m_lesson.document()->recover())
        for (const char* flag : {"open", "editing"})
            m_lesson.setProperty(flag, true);
}

Document* Workspace::asking()
{
    for (Document* document : documents())
        if (document->asking())
            return document;
    return nullptr;
}

bool Workspace::mayQuit()
{
    if (m_mayQuit ||
        std::ranges::none_of(documents(), [](const Document* document) { return document->unsaved(); }))
        return true;
    askAbout(0);
    return false;
}

// Nothing is given up until every question has been answered.
void Workspace::askAbout(std::size_t document)
{
    if (document < documents().size())
        return documents()[document]->guard([this, document] { askAbout(document + 1); });
    for (Document* each : documents())
        each->abandon();
    m_mayQuit = true;
    emit quitAllowed();
}

} // namespace handlab
