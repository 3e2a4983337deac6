#pragma once

#include "qml/views/ChartModel.h"
#include "qml/views/RowModel.h"
#include "reports/TableReports.h"

namespace handlab {

struct FigureItem {
    Q_GADGET
    QML_VALUE_TYPE(figureItem)
    QML_FIELD(QStringList, cells) = {};
    QML_FIELD(bool, selected) = false;

    bool operator==(const FigureItem&) const = default;
};

/// A table of figures with a bar to each row, which can be copied and saved.
class FigureModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a page's model")
    Q_PROPERTY(QStringList header READ header NOTIFY changed)
    /// For each column, the length of its longest text.
    Q_PROPERTY(QList<int> lengths READ lengths NOTIFY changed)
    Q_PROPERTY(handlab::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(handlab::ChartModel* chart READ chart CONSTANT)

public:
    /// `bars` has one for each row, or none. Where `covered`, only the names are shown.
    void set(const std::function<Grid(Reader)>& make, BarChart bars, bool covered);
    void clear();

    const Grid& grid() const { return m_shown; }
    QStringList header() const { return m_shown.rows.value(0); }
    QList<int> lengths() const;
    RowModel* rows() { return &m_rows; }
    ChartModel* chart() { return &m_chart; }

    Q_INVOKABLE QString csv() const { return m_plain.toCsv(); }
    Q_INVOKABLE QString markdown() const { return m_shown.rows.isEmpty() ? QString() : m_shown.toMarkdown(); }
    /// In the format of the path's suffix. Returns what to tell the user.
    Q_INVOKABLE QString save(const QString& path) const;

signals:
    void changed();

private:
    Grid m_shown;
    Grid m_plain;
    Rows<FigureItem> m_rows{this};
    ChartModel m_chart;
};

/// A bar for each of the first `rows` rows, with the `target` as a mark if there is one.
BarChart barsOf(const RuleSet& ruleSet, const CategoryTable& table, int rows,
                const CategoryTable* target = nullptr);

} // namespace handlab
