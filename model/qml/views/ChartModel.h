#pragma once

#include "qml/views/Charts.h"
#include "qml/views/RowModel.h"

namespace handlab {

struct ColumnItem {
    Q_GADGET
    QML_VALUE_TYPE(columnItem)
    QML_FIELD(int, id) = 0;
    QML_FIELD(QString, name) = {};
    QML_FIELD(QString, value) = {};
    QML_FIELD(bool, lit) = false;

    bool operator==(const ColumnItem&) const = default;
};

/// Carries a chart to the item that paints it.
class ChartModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a page's model")
    /// Of a block chart, so that QML can lay an item over each column for pointer, keys and screen reader.
    Q_PROPERTY(handlab::RowModel* columns READ columns CONSTANT)

public:
    const Chart& chart() const { return m_chart; }
    RowModel* columns() { return &m_columns; }

    void set(const Chart& chart)
    {
        if (chart == m_chart)
            return;
        m_chart = chart;
        QList<ColumnItem> rows;
        if (const auto* blocks = std::get_if<BlockChart>(&chart))
            for (const BlockChart::Column& column : blocks->columns)
                rows << ColumnItem{column.id, column.name, column.value, column.lit};
        m_columns.set(rows);
        emit changed();
    }

signals:
    void changed();

private:
    Chart m_chart;
    Rows<ColumnItem> m_columns{this};
};

} // namespace handlab
