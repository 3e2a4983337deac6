#pragma once

#include "qml/ChartModel.h"
#include "reports/TableReports.h"

namespace handlab {

/// A table of figures with a bar to each row, which can be copied and saved.
class TableModel : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(FigureModel)
    QML_UNCREATABLE("Comes from a page's model")
    Q_PROPERTY(QStringList header READ header NOTIFY changed)
    /// For each column, the length of its longest text.
    Q_PROPERTY(QVariantList lengths READ lengths NOTIFY changed)
    Q_PROPERTY(handlab::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(handlab::ChartModel* chart READ chart CONSTANT)

public:
    /// `bars` has one for each row, or none. Where `covered`, only the names are shown.
    void set(const std::function<Grid(Reader)>& make, BarChart bars, bool covered);
    void clear();

    const Grid& grid() const { return m_shown; }
    QStringList header() const { return m_shown.rows.value(0); }
    QVariantList lengths() const;
    RowModel* rows() { return &m_rows; }
    ChartModel* chart() { return &m_chart; }

    /// `format` is "csv" or "md".
    Q_INVOKABLE QString textAs(const QString& format) const;
    /// In the format of the path's suffix. Returns what to tell the user.
    Q_INVOKABLE QString save(const QString& path) const;

signals:
    void changed();

private:
    Grid m_shown;
    Grid m_plain;
    RowModel m_rows{this};
    ChartModel m_chart;
};

/// A bar for each of the first `rows` rows, with the `target` as a mark if there is one.
BarChart barsOf(const RuleSet& ruleSet, const CategoryTable& table, int rows,
                const CategoryTable* target = nullptr);

} // namespace handlab
