#include "cards/Names.h"
#include "cli/Console.h"
#include "cli/Input.h"
#include "cli/Json.h"
#include "counting/Audit.h"
#include "counting/Figures.h"
#include "io/documents/RuleSetFile.h"
#include "io/text/Grid.h"

namespace handlab::cli {
namespace {

/// The rule set named after the command, or else by --rules.
RuleSet subjectOf(const Options& options)
{
    return loadRules(options.arguments.value(0, options.rules));
}

} // namespace

Status listRules(const Options& options)
{
    if (options.json)
        printJson(QJsonArray::fromStringList(builtInRuleSets()));
    else
        print(builtInRuleSets().join('\n') + '\n');
    return Fine;
}

Status showRules(const Options& options)
{
    print(QString::fromUtf8(formatJson(subjectOf(options).source)));
    return Fine;
}

Status checkRules(const Options& options)
{
    const RuleSet ruleSet = subjectOf(options);
    const Audit audit{CompiledRules(ruleSet)};
    QJsonArray dead;
    QStringList findings;
    QStringList remarks;
    for (int rule = 0; rule < ruleSet.size(); ++rule) {
        if (audit.isDead(rule))
            dead << categoryJson(ruleSet, rule);
        if (const QString comment = audit.commentOn(ruleSet, rule); !comment.isEmpty())
            (audit.isDead(rule) ? findings : remarks) << comment;
    }
    if (audit.uncovered() > 0)
        findings << QString("%1 hands have no category, such as %2.")
                        .arg(formatCount(audit.uncovered()), textOf(audit.rows.back().example.sorted()));
    if (options.json) {
        printJson(QJsonObject{{"dead", dead},
                              {"uncovered", qint64{audit.uncovered()}},
                              {"total", qint64{audit.total}},
                              {"findings", QJsonArray::fromStringList(findings)},
                              {"remarks", QJsonArray::fromStringList(remarks)}});
    } else {
        if (findings.isEmpty())
            printLine(
                QString("Every rule fires, and all %1 hands have a category.").arg(formatCount(audit.total)));
        for (const QString& finding : findings)
            printLine(finding);
        for (const QString& remark : remarks)
            printLine("Remark: " + remark);
    }
    return findings.isEmpty() ? Fine : Found;
}

Status diffRules(const Options& options)
{
    const CompiledRules first(loadRules(options.arguments[0]));
    const CompiledRules second(loadRules(options.arguments[1]));
    Count total = 0;
    QJsonArray list;
    Grid grid{{{"From", "To", "Example", "Hands"}}, 3};
    for (const Change& change : require(compareRuleSets(first, second))) {
        total += change.count;
        list << QJsonObject{{"from", categoryJson(first.ruleSet(), change.from)},
                            {"to", categoryJson(second.ruleSet(), change.to)},
                            {"count", qint64{change.count}},
                            {"example", cardsJson(change.example)}};
        grid.rows << QStringList{first.ruleSet().nameOf(change.from), second.ruleSet().nameOf(change.to),
                                 textOf(change.example), formatCount(change.count)};
    }
    if (options.json)
        printJson(QJsonObject{{"count", qint64{total}}, {"changes", list}});
    else
        print(total == 0 ? "No hand changes its category.\n"
                         : grid.toText() + formatCount(total) + " hands change their category.\n");
    return total == 0 ? Fine : Found;
}

} // namespace handlab::cli
