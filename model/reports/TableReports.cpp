#include "reports/TableReports.h"

#include "counting/Figures.h"

#include "cards/Names.h"
#include "io/documents/RuleSetFile.h"
#include <QLocale>

namespace handlab {

QString nameOfRow(const RuleSet& ruleSet, int row, Reader reader)
{
    const Category category = ruleSet.categoryAt(row);
    return reader == Reader::People ? ruleSet.nameOf(category)
           : category               ? ruleSet.rules[row].name
                                    : "No category";
}

Grid exactGrid(const RuleSet& ruleSet, const CategoryTable& table, Reader reader)
{
    const Pen pen(reader);
    Grid grid{{pen.people ? QStringList{Text::tr("Category"), Text::tr("Exactly"), Text::tr("Contains"),
                                        Text::tr("Probability"), Text::tr("Fraction"), Text::tr("Odds"),
                                        Text::tr("Cumulative")}
                          : QStringList{"category", "count", "contains", "probability", "fraction", "one_in",
                                        "cumulative"}}};
    Count soFar = 0;
    for (int row = 0; row < table.shownRows(); ++row) {
        const Count count = table.counts[row];
        grid.rows << QStringList{nameOfRow(ruleSet, row, reader),       pen.count(count),
                                 pen.count(table.contains[row]),        pen.share(count, table.total),
                                 fractionOf(count, table.total),        pen.oneIn(count, table.total),
                                 pen.share(soFar += count, table.total)};
    }
    return grid;
}

Grid shapeGrid(const std::vector<Slice>& shapes, Reader reader)
{
    const Pen pen(reader);
    Count total = 0;
    for (const Slice& shape : shapes)
        total += shape.count;
    Grid grid{{pen.people ? QStringList{Text::tr("Shape"), Text::tr("Hands"), Text::tr("Probability"),
                                        Text::tr("Fraction"), Text::tr("Odds")}
                          : QStringList{"shape", "count", "probability", "fraction", "one_in"}}};
    for (const Slice& shape : shapes)
        grid.rows << QStringList{shape.label, pen.count(shape.count), pen.share(shape.count, total),
                                 fractionOf(shape.count, total), pen.oneIn(shape.count, total)};
    return grid;
}

Grid observedGrid(const RuleSet& ruleSet, const CategoryTable& observed, const CategoryTable& exact,
                  Reader reader)
{
    const Pen pen(reader);
    Grid grid{{pen.people ? QStringList{Text::tr("Category"), Text::tr("Observed"), Text::tr("Expected"),
                                        Text::tr("Share"), Text::tr("Exact")}
                          : QStringList{"category", "count", "expected", "share", "probability"}}};
    for (int row = 0; row < std::max(exact.shownRows(), observed.shownRows()); ++row)
        grid.rows << QStringList{nameOfRow(ruleSet, row, reader), pen.count(observed.counts[row]),
                                 pen.number(exact.shareOf(row) * static_cast<double>(observed.total)),
                                 pen.share(observed.counts[row], observed.total),
                                 pen.share(exact.counts[row], exact.total)};
    return grid;
}

QString bestFiveNote(const RuleSet& ruleSet, int size)
{
    if (size <= Hand::playing || isBuiltIn(ruleSet))
        return {};
    const QString note =
        Text::tr("Rules read only the best five of the %1.").arg(sizeText(ruleSet.deck, size));
    for (const Rule& rule : ruleSet.rules)
        for (const Condition::Node& node : rule.when.nodes())
            if (node.term != nullptr)
                return note + ' ' +
                       Text::tr("The quantity %1 reads all of them.").arg(printable(rule.when.textOf(node)));
    return note;
}

std::vector<std::array<int, 2>> matchRows(const Side& first, const Side& second)
{
    const RuleSet& one = first.rules->ruleSet();
    const RuleSet& other = second.rules->ruleSet();
    std::vector<std::array<int, 2>> rows;
    rows.reserve(first.table.shownRows() + second.table.shownRows());
    for (int row = 0; row < first.table.shownRows(); ++row)
        rows.push_back({row, -1});
    // A category that only the second has goes right after the one that it follows there.
    std::ptrdiff_t next = 0;
    for (int row = 0; row < second.table.shownRows(); ++row) {
        const auto same = std::ranges::find_if(rows, [&](const auto& pair) {
            return pair[0] >= 0 && one.nameOf(one.categoryAt(pair[0])) == other.nameOf(other.categoryAt(row));
        });
        const auto place = same != rows.end() ? same : rows.insert(rows.begin() + next, {-1, -1});
        (*place)[1] = row;
        next = place - rows.begin() + 1;
    }
    return rows;
}

Grid sideBySideGrid(const Side& first, const Side& second, Reader reader)
{
    const Pen pen(reader);
    Grid grid{{pen.people
                   ? QStringList{Text::tr("Category"), "■ " + first.title, Text::tr("Probability"),
                                 "□ " + second.title, Text::tr("Probability")}
                   : QStringList{"category", "count", "probability", "other_count", "other_probability"}}};
    for (const auto& [one, other] : matchRows(first, second)) {
        QStringList cells{one >= 0 ? nameOfRow(first.rules->ruleSet(), one, reader)
                                   : nameOfRow(second.rules->ruleSet(), other, reader)};
        for (const auto& [table, row] : {std::pair(&first.table, one), std::pair(&second.table, other)})
            cells << (row < 0 ? QStringList(2, pen.people ? "–" : "")
                              : QStringList{pen.count(table->counts[row]),
                                            pen.share(table->counts[row], table->total)});
        grid.rows << cells;
    }
    return grid;
}

} // namespace handlab
