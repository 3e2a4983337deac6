#include "cards/Names.h"
#include "cli/Console.h"
#include "cli/Input.h"
#include "cli/Json.h"
#include "cli/Tables.h"
#include "reports/FileTally.h"

#include <QJsonDocument>

namespace handlab::cli {
namespace {

QString compact(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

/// The keys of the commonest hand size stand at the top; "tables" has every size.
QJsonObject tallyJson(const RuleSet& ruleSet, const FileTally& tally)
{
    QJsonObject top = observedJson(ruleSet, CategoryTable(ruleSet), CategoryTable(ruleSet));
    QJsonArray tables;
    for (const auto& [size, both] : tally.bySize) {
        QJsonObject table = observedJson(ruleSet, both.observed, both.exact);
        table["cards"] = size;
        tables << table;
        if (size == tally.commonestSize())
            top = table;
    }
    top["tables"] = tables;
    top["seed"] = QJsonValue();
    top["labelled"] = qint64{tally.labelled};
    return top;
}

void printCsv(const RuleSet& ruleSet, const FileTally& tally)
{
    Grid all;
    for (const auto& [size, both] : tally.bySize) {
        const Grid grid = observedGrid(ruleSet, both.observed, both.exact, Reader::Programs);
        for (qsizetype row = all.rows.isEmpty() ? 0 : 1; row < grid.rows.size(); ++row)
            all.rows << grid.rows[row] + QStringList{row == 0 ? "cards" : QString::number(size)};
    }
    print(all.toCsv());
}

} // namespace

Status tally(const Options& options)
{
    const CompiledRules rules(loadRules(options.rules));
    const RuleSet& ruleSet = rules.ruleSet();
    const QString path = options.arguments.value(0);
    HandFile file(openInput(path), ruleSet, options.allowRepeats);
    open(file, options, path);

    // Mismatches are printed as they come, so that memory does not grow with them.
    if (options.json)
        print(R"({"mismatches":[)");
    Count wrong = 0;
    const FileTally result(rules, file, [&](const FileTally::Entry& entry) {
        if (!entry.wrong)
            return;
        const HandRow& row = entry.row;
        if (options.json) {
            QJsonObject mismatch{{"line", row.line},
                                 {"label", row.label},
                                 {"category", categoryJson(ruleSet, entry.category)}};
            if (!row.note.isEmpty())
                mismatch["note"] = row.note;
            print((wrong > 0 ? "," : "") + compact(mismatch));
        } else {
            const QString text =
                QString("line %1: %2 is %3, not “%4”")
                    .arg(QString::number(row.line) + (row.note.isEmpty() ? "" : " (" + row.note + ')'),
                         textOf(row.hand), ruleSet.nameOf(entry.category), row.label);
            options.csv ? warn(text) : printLine(text);
        }
        ++wrong;
    });

    if (options.json) {
        print("]," + compact(tallyJson(ruleSet, result)).mid(1) + '\n');
    } else if (options.csv) {
        printCsv(ruleSet, result);
    } else {
        for (const auto& [size, both] : result.bySize)
            printObserved(options, ruleSet, both.observed, both.exact,
                          "Hands of " +
                              (ruleSet.deck.isDice() ? QString("%1 dice") : QString("%1 cards")).arg(size));
        if (wrong > 0)
            print(result.labelGrid(ruleSet).toText());
        printLine(result.summary());
    }
    warn(inputName(path) + ": read as " + result.form);
    if (result.hands == 0 && result.errors.count() == 0)
        throw Error{inputName(path) + ": there are no hands in it"};
    return std::max(report(result.errors, path), wrong > 0 ? Found : Fine);
}

} // namespace handlab::cli
