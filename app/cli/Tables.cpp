#include "cli/Tables.h"

#include "cli/Console.h"
#include "cli/Json.h"
#include "sampling/ChiSquare.h"
#include "sampling/Fairness.h"

namespace handlab::cli {
namespace {

QJsonObject rowJson(const RuleSet& ruleSet, const CategoryTable& table, int row)
{
    return {{"category", categoryJson(ruleSet, ruleSet.categoryAt(row))},
            {"count", qint64{table.counts[row]}},
            {"contains", qint64{table.contains[row]}}};
}

} // namespace

void printGrid(const Options& options, const std::function<Grid(Reader)>& make, const QString& summary)
{
    if (options.csv)
        return print(make(Reader::Programs).toCsv());
    print(make(Reader::People).toText());
    printLine(summary);
}

void printObserved(const Options& options, const RuleSet& ruleSet, const CategoryTable& observed,
                   const CategoryTable& exact, const QString& summary)
{
    printGrid(
        options, [&](Reader reader) { return observedGrid(ruleSet, observed, exact, reader); }, summary);
    if (!options.csv)
        printLine(Fairness(observed, exact).describe(ruleSet));
}

QJsonObject tableJson(const RuleSet& ruleSet, const CategoryTable& table)
{
    QJsonArray rows;
    for (int row = 0; row < table.shownRows(); ++row)
        rows << rowJson(ruleSet, table, row);
    return {{"total", qint64{table.total}}, {"rows", rows}};
}

QJsonObject observedJson(const RuleSet& ruleSet, const CategoryTable& observed, const CategoryTable& exact)
{
    const ChiSquare test(observed, exact);
    QJsonArray rows;
    for (int row = 0; row < std::max(exact.shownRows(), observed.shownRows()); ++row) {
        QJsonObject object = rowJson(ruleSet, observed, row);
        object["expected"] = exact.shareOf(row) * static_cast<double>(observed.total);
        rows << object;
    }
    const std::optional<double> fairP = Fairness(observed, exact).pValue;
    QJsonArray pooled;
    for (const int row : test.pooled)
        pooled << categoryJson(ruleSet, ruleSet.categoryAt(row));
    return {{"total", qint64{observed.total}},
            {"rows", rows},
            {"fair_p", fairP ? QJsonValue(*fairP) : QJsonValue()},
            {"chi_square", test.applies() ? QJsonValue(test.statistic) : QJsonValue()},
            {"p_value", test.applies() ? QJsonValue(test.pValue) : QJsonValue()},
            {"degrees_of_freedom", test.degrees},
            {"pooled", pooled}};
}

} // namespace handlab::cli
