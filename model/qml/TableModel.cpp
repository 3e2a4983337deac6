#include "qml/TableModel.h"

#include "io/Files.h"

namespace handlab {

void TableModel::set(const std::function<Grid(Reader)>& make, BarChart bars, bool covered)
{
    m_shown = make(Reader::People);
    m_plain = make(Reader::Programs);
    Rows rows;
    for (qsizetype i = 1; i < m_shown.rows.size(); ++i) {
        QStringList& cells = m_shown.rows[i];
        if (covered) {
            std::fill(cells.begin() + 1, cells.end(), "?");
            if (!bars.bars.isEmpty())
                bars.bars[i - 1] = {cells[0]};
        }
        rows << QVariantMap{{"cells", cells}, {"selected", bars.bars.value(i - 1).lit}};
    }
    emit changed();
    m_rows.set(rows);
    m_chart.set(bars.bars.isEmpty() ? Chart() : bars);
}

void TableModel::clear()
{
    m_shown = m_plain = {};
    m_rows.set({});
    m_chart.set({});
    emit changed();
}

QVariantList TableModel::lengths() const
{
    QVariantList lengths(header().size(), 0);
    for (const QStringList& row : m_shown.rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            lengths[column] = std::max(lengths[column].toInt(), static_cast<int>(row[column].size()));
    return lengths;
}

QString TableModel::textAs(const QString& format) const
{
    if (m_shown.rows.isEmpty())
        return {};
    return format == "md" ? m_shown.toMarkdown() : m_plain.toCsv();
}

QString TableModel::save(const QString& path) const
{
    const Problem problem = writeAtomically(path, textAs(path.section('.', -1).toLower()).toUtf8());
    return problem ? problem->toString() : Text::tr("Saved %1").arg(path);
}

BarChart barsOf(const RuleSet& ruleSet, const CategoryTable& table, int rows, const CategoryTable* target)
{
    BarChart chart{.bars = {}, .otherIsTarget = target != nullptr};
    for (int row = 0; row < rows; ++row)
        chart.bars << BarChart::Bar{ruleSet.nameOf(ruleSet.categoryAt(row)), table.shareOf(row),
                                    target != nullptr ? target->shareOf(row) : -1};
    return chart;
}

} // namespace handlab
