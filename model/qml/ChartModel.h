#pragma once

#include "qml/Charts.h"
#include "qml/RowModel.h"

namespace handlab {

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
        Rows rows;
        if (const auto* blocks = std::get_if<BlockChart>(&chart))
            for (const BlockChart::Column& column : blocks->columns)
                rows << QVariantMap{
                    {"id", column.id}, {"name", column.name}, {"value", column.value}, {"lit", column.lit}};
        m_columns.set(rows);
        emit changed();
    }

signals:
    void changed();

private:
    Chart m_chart;
    RowModel m_columns{this};
};

} // namespace handlab
