#include "qml/StepsModel.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "qml/Fault.h"

namespace handlab {
namespace {

constexpr int stepTime = 1600;

/// Which of its family's three ways the method is.
int wayOf(const QString& method)
{
    return static_cast<int>(StepsModel::methods().indexOf(method) + 2) % 3;
}

} // namespace

StepsModel::StepsModel(HandModel& hand, const Stage& stage) : m_hand(hand), m_stage(stage)
{
    const auto rewind = [this] { follow(true); };
    connect(&hand, &HandModel::changed, this, rewind);
    connect(&stage, &Stage::pageChanged, this, rewind);
    connect(this, &StepsModel::methodChanged, this, [this] {
        patterns.clear();
        follow(true);
    });
    connect(this, &StepsModel::patternsChanged, this, [this] { follow(false); });
    connect(this, &StepsModel::languageChanged, this, &StepsModel::show);
    connect(&stage, &Stage::coveredChanged, this, &StepsModel::show);
    m_player.setInterval(stepTime);
    connect(&m_player, &QTimer::timeout, this, [this] {
        if (m_position + 2 >= count())
            m_player.stop();
        setPosition(m_position + 1);
    });
}

QStringList StepsModel::methods()
{
    return {"count",         "flush-neighbours", "flush-flag",   "flush-set",     "straight-search",
            "straight-gaps", "straight-pass",    "regex-sorted", "regex-unsorted"};
}

PatternSet StepsModel::patternSet() const
{
    PatternSet set(method != "regex-unsorted");
    for (int index = 0; index < PatternSet::size; ++index)
        if (!patterns.value(index).isEmpty())
            set.replace(index, patterns[index]);
    return set;
}

Trace StepsModel::record()
{
    const RuleSet& ruleSet = m_hand.ruleSet();
    if (m_hand.hand().empty())
        return {{},
                Text::tr("There is no hand to walk through yet. Press Deal, type one, or pick cards on the "
                         "Build page.")};
    if (family() == "flush")
        return traceFlush(ruleSet, m_hand.hand(), static_cast<FlushWay>(wayOf(method)));
    if (family() == "straight")
        return traceStraight(ruleSet, m_hand.hand(), static_cast<StraightWay>(wayOf(method)), guarded);
    if (family() != "regex")
        return traceCount(ruleSet, m_hand.hand());
    if (m_regexApplies.first != m_hand.rules())
        m_regexApplies = {m_hand.rules(), checkRegexApplies(ruleSet)};
    if (m_regexApplies.second)
        return {{}, m_regexApplies.second->message};
    return traceRegex(ruleSet, m_hand.hand(), patternSet());
}

void StepsModel::follow(bool rewind)
{
    m_player.stop();
    if (m_stage.page != "steps") {
        m_checked.clear();
        return m_work.stop();
    }
    const int edited = patternInHand();
    m_trace = record();
    m_position = 0;
    m_chosenPattern = -1;
    checkOnAllHands();
    rewind ? show() : goToRule(edited);
}

void StepsModel::checkOnAllHands()
{
    const QStringList subject =
        QStringList{method, guarded ? "guarded" : "", count() > 0 ? "applies" : ""} + patterns;
    if (std::exchange(m_checked, subject) == subject)
        return;
    m_work.stop();
    m_finding.clear();
    m_counterExample = {};
    if (count() > 0 && family() == "straight" && !guarded && wayOf(method) > 0) {
        const Mistakes mistakes = countFalseStraights(static_cast<StraightWay>(wayOf(method)));
        m_finding = Text::tr("Without the guard, %1 of the %2 hands are wrongly accepted.")
                        .arg(formatCount(mistakes.count), formatCount(mistakes.total));
        m_counterExample = mistakes.example;
    }
    if (count() == 0 || family() != "regex")
        return;
    m_work.start([rules = m_hand.rules(), set = patternSet()](
                     Progress* progress) { return checkPatterns(rules->ruleSet(), set, progress); },
                 [this](const Result<Mistakes>& mistakes) {
                     m_counterExample = mistakes ? mistakes->example : Hand();
                     m_finding = !mistakes ? mistakes.error().message
                                 : mistakes->count == 0
                                     ? Text::tr("Agrees on all %1 hands.").arg(formatCount(mistakes->total))
                                     : Text::tr("Wrong on %1 of the %2 hands.")
                                           .arg(formatCount(mistakes->count), formatCount(mistakes->total));
                     emit changed();
                 });
}

void StepsModel::setPosition(int position)
{
    m_hand.dismissNotice();
    m_position = std::clamp(position, 0, std::max(count() - 1, 0));
    m_chosenPattern = -1;
    show();
}

void StepsModel::setPlaying(bool playing)
{
    playing&& count() > 0 ? m_player.start() : m_player.stop();
    setPosition(playing && m_position + 1 == count() ? 0 : m_position);
}

void StepsModel::setSpeed(double speed)
{
    m_speed = std::clamp(speed, 0.25, 16.0);
    m_player.setInterval(static_cast<int>(stepTime / m_speed));
    emit changed();
}

QString StepsModel::coveredBy() const
{
    const QString part = m_trace.steps.value(m_position).tells;
    // A rule's values read the histogram aloud, and a step into the histogram reads the frequency table.
    const qsizetype depth = Stage::covers().indexOf(part);
    for (const QString& earlier : Stage::covers().mid(0, depth + 1))
        if (m_stage.isCovered(earlier) && (family() == "count" || earlier == part))
            return earlier;
    return {};
}

int StepsModel::patternInHand() const
{
    const int tried = m_trace.steps.value(m_position).tried;
    return m_chosenPattern >= 0                     ? m_chosenPattern
           : tried >= 0 && tried < PatternSet::size ? tried
                                                    : indexOf(Kind::Four);
}

void StepsModel::goToRule(int rule)
{
    const auto step = std::ranges::find(m_trace.steps, rule, &Step::tried);
    m_position = step != m_trace.steps.end() ? static_cast<int>(step - m_trace.steps.begin())
                                             : std::max(count() - 1, 0);
    m_chosenPattern = family() == "regex" && rule < PatternSet::size ? rule : -1;
    show();
}

QVariantMap StepsModel::editPattern(const QString& text)
{
    const int index = patternInHand();
    if (const Problem problem = patternSet().replace(index, text))
        return faultOf(problem);
    patterns.resize(PatternSet::size);
    patterns[index] = text;
    emit patternsChanged();
    return faultOf({});
}

QString StepsModel::counterExample() const
{
    return m_counterExample == m_hand.hand() ? QString() : labelOf(m_counterExample);
}

void StepsModel::openCounterExample()
{
    if (!m_counterExample.empty() &&
        std::ranges::all_of(m_counterExample, [this](Card card) { return m_hand.deck().has(card); }))
        m_hand.open(m_counterExample);
}

} // namespace handlab
