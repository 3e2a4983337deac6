#include "qml/views/FigureModel.h"

#include "io/text/Files.h"

namespace handlab {

void FigureModel::set(const std::function<Grid(Reader)>& make, BarChart bars, bool covered)
{
    m_shown = make(Reader::People);
    m_plain = make(Reader::Programs);
    QList<FigureItem> rows;
    for (qsizetype i = 1; i < m_shown.rows.size(); ++i) {
        QStringList& cells = m_shown.rows[i];
        if (covered) {
            std::fill(cells.begin() + 1, cells.end(), "?");
            if (!bars.bars.isEmpty())
                bars.bars[i - 1] = {cells[0]};
        }
        rows << FigureItem{cells, bars.bars.value(i - 1).lit};
    }
    emit changed();
    m_rows.set(rows);
    m_chart.set(bars.bars.isEmpty() ? Chart() : bars);
}

void FigureModel::clear()
{
    m_shown = m_plain = {};
    m_rows.set({});
    m_chart.set({});
    emit changed();
}

QList<int> FigureModel::lengths() const
{
    QList<int> lengths(header().size(), 0);
    for (const QStringList& row : m_shown.rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            lengths[column] = std::max(lengths[column], static_cast<int>(row[column].size()));
    return lengths;
}

QString FigureModel::save(const QString& path) const
{
    const Problem problem =
        writeAtomically(path, (path.endsWith(".md", Qt::CaseInsensitive) ? markdown() : csv()).toUtf8());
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
