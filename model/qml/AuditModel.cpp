#include "qml/AuditModel.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "io/CardText.h"
#include "io/RuleSetFile.h"
#include "qml/Fault.h"

namespace handlab {
namespace {

QVariantMap finding(const char* kind, const QString& text, const Hand& example = {})
{
    return {{"kind", kind},
            {"text", text},
            {"example", textOf(example.sorted())},
            {"exampleLabel", labelOf(example.sorted())}};
}

Rows previewOf(const RuleSet& ruleSet, const Audit& audit, Progress* progress)
{
    const std::vector<int> order = audit.byRarity();
    RuleSet sorted = ruleSet;
    std::ranges::transform(order, sorted.rules.begin(), [&](int rule) { return ruleSet.rules[rule]; });
    const Audit after(CompiledRules(sorted), progress);
    Rows warnings;
    Rows places;
    for (int rule = 0; rule < sorted.size(); ++rule) {
        if (const QString comment = after.commentOn(sorted, rule);
            !comment.isEmpty() && !(after.isDead(rule) && audit.isDead(order[rule])))
            warnings << finding("bad", Text::tr("In the new order: %1").arg(comment));
        places << finding("plain", QString("%1. %2: %3")
                                       .arg(QString::number(rule + 1), sorted.nameOf(rule),
                                            formatCount(after.rows[rule].takes)));
    }
    return warnings + places;
}

} // namespace

AuditModel::AuditModel(RulesModel& editor, HandModel& hand, Stage& stage)
    : m_editor(editor), m_hand(hand), m_stage(stage)
{
    connect(&editor, &RulesModel::changed, this, &AuditModel::follow);
    connect(&stage, &Stage::pageChanged, this, &AuditModel::follow);
    connect(this, &AuditModel::otherChanged, this, &AuditModel::follow);
    connect(this, &AuditModel::previewingChanged, this, &AuditModel::show);
    connect(&stage, &Stage::coveredChanged, this, &AuditModel::show);
}

AuditModel::Report AuditModel::examine(const SharedRules& rules, const QString& other, Progress* progress)
{
    const RuleSet& ruleSet = rules->ruleSet();
    Report report{rules, Audit(*rules, progress)};
    if (!std::ranges::is_sorted(report.audit.byRarity()))
        report.preview = previewOf(ruleSet, report.audit, progress);

    const auto before = loadRuleSet(other);
    const auto changes = before ? compareRuleSets(CompiledRules(*before), *rules, progress) : before.error();
    if (!changes) {
        report.comparison = capitalized(changes.error().toString()) + '.';
        return report;
    }
    Count total = 0;
    for (const Change& change : *changes) {
        total += change.count;
        report.changes << finding(
            "plain",
            QString("%1 → %2: %3")
                .arg(before->nameOf(change.from), ruleSet.nameOf(change.to), formatCount(change.count)),
            change.example);
    }
    report.comparison = total == 0 ? Text::tr("No hand changes its category.")
                                   : Text::tr("%1 of the %2 hands change their category.")
                                         .arg(formatCount(total), formatCount(report.audit.total));
    return report;
}

void AuditModel::follow()
{
    if (m_stage.page != "rules")
        return;
    if (const std::pair subject(m_hand.rules(), other); std::exchange(m_examined, subject) != subject) {
        m_previewing = false;
        emit previewingChanged();
        m_work.start(
            [subject](Progress* progress) { return examine(subject.first, subject.second, progress); },
            [this](const Report& report) {
                m_report = report;
                show();
            });
    }
    show();
}

void AuditModel::show()
{
    if (m_stage.page != "rules")
        return;
    showRules();
    const bool covered = m_stage.isCovered("chances");
    m_summary =
        m_report ? Text::tr("each edit is checked on all %1 hands of %2")
                       .arg(formatCount(m_report->audit.total), sizeText(m_hand.deck(), m_report->audit.size))
                 : QString();
    m_canSort = m_report && m_report->rules == m_hand.rules() && !m_report->preview.isEmpty() &&
                !m_editor.fault() && !covered;
    m_comparison = covered    ? Text::tr("Covered, like the chances.")
                   : m_report ? m_report->comparison
                              : QString();
    m_changes.set(m_report && !covered ? m_report->changes : Rows());
    m_findings.set(covered                     ? Rows{finding("plain", m_comparison)}
                   : m_previewing && m_canSort ? m_report->preview
                                               : checkRows());
    emit changed();
}

void AuditModel::showRules()
{
    const QJsonObject draft = m_editor.draft();
    const auto deck = parseDeck(draft["deck"]);
    const bool covered = m_stage.isCovered("chances");
    Rows rows;
    QStringList names;
    for (const auto& entry : draft["rules"].toArray()) {
        const QJsonObject rule = entry.toObject();
        const QString name = rule["name"].toString().trimmed();
        const bool on = !rule["off"].toBool();
        const auto when = Condition::parse(rule["when"].toString(), {deck ? *deck : m_hand.deck()});
        const Problem badName = name.isEmpty() ? Error{Text::tr("a rule needs a name")}
                                : names.contains(name)
                                    ? Error{Text::tr("an earlier rule is called “%1” too").arg(name)}
                                    : Problem();
        QVariantMap row = finding("plain", {});
        row.insert({{"name", shownName(rule["name"].toString())},
                    {"when", rule["when"].toString()},
                    {"on", on},
                    {"nameFault", faultOf(on ? badName : Problem())},
                    {"fault", faultOf(when || !on ? Problem() : when.error())},
                    {"takes", QString()},
                    {"share", QString()},
                    {"loses", QString()},
                    {"dead", false}});
        // The last good version may be a half-typed one, whose counts would only mislead.
        const RuleSet* counted = m_report && on && !m_editor.fault() ? &m_report->rules->ruleSet() : nullptr;
        if (const Category index = counted != nullptr ? counted->find(name) : Category(); index) {
            const Audit::Row& found = m_report->audit.rows[*index];
            row.insert(finding("plain", {}, covered ? Hand() : found.example));
            row.insert({{"takes", covered ? "?" : formatCount(found.takes)},
                        {"share", covered ? QString() : formatPercent(found.takes, m_report->audit.total)},
                        {"loses", covered ? "?" : formatCount(found.loses)},
                        {"dead", !covered && found.takes == 0}});
        }
        if (on)
            names << name;
        rows << row;
    }
    m_rules.set(rows);
}

Rows AuditModel::checkRows() const
{
    Rows rows;
    if (const Problem fault = m_editor.fault())
        rows << finding("bad", capitalized(fault->toString()) + ". " +
                                   Text::tr("Until that is mended, the last good version stays in use."));
    for (const QString& note : unknownKeys(m_editor.draft()))
        rows << finding("remark", capitalized(note));
    if (!m_report || m_editor.fault())
        return rows;
    const RuleSet& ruleSet = m_report->rules->ruleSet();
    const Audit& audit = m_report->audit;
    Rows remarks;
    bool allFire = true;
    for (int rule = 0; rule < ruleSet.size(); ++rule) {
        allFire = allFire && !audit.isDead(rule);
        if (const QString comment = audit.commentOn(ruleSet, rule); !comment.isEmpty())
            (audit.isDead(rule) ? rows : remarks) << finding(audit.isDead(rule) ? "bad" : "remark", comment);
    }
    if (audit.uncovered() > 0)
        rows << finding("bad", Text::tr("Hands that no rule covers: %1.").arg(formatCount(audit.uncovered())),
                        audit.rows.back().example);
    if (allFire)
        rows << finding("good", Text::tr("Every rule fires for some hand."));
    if (audit.uncovered() == 0)
        rows << finding("good", Text::tr("Every hand has a category."));
    return rows + (remarks.isEmpty()
                       ? Rows{finding("good", Text::tr("The stronger a category, the rarer it is."))}
                       : remarks);
}

void AuditModel::openExample(const QString& cards)
{
    if (const auto hand = parseHand(cards, m_hand.deck())) {
        m_stage.show("build");
        m_hand.open(*hand);
    }
}

void AuditModel::sortByRarity()
{
    if (m_canSort)
        m_editor.reorder(m_report->audit.byRarity());
}

} // namespace handlab
