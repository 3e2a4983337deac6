#pragma once

#include "qml/views/Charts.h"
#include "qml/views/ValueType.h"

namespace handlab {

/// Carries a chart to the item that paints it.
class ChartModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a page's model")
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)

public:
    bool isEmpty() const { return m_chart.index() == 0; }
    const Chart& chart() const { return m_chart; }

    void set(const Chart& chart)
    {
        if (chart == m_chart)
            return;
        m_chart = chart;
        emit changed();
    }

signals:
    void changed();

private:
    Chart m_chart;
};

} // namespace handlab
