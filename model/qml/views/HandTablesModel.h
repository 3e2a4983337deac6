#pragma once

#include "qml/views/ChartModel.h"
#include "qml/views/HandCharts.h"
#include "scene/Choices.h"

namespace handlab {

/// The frequency table and the histogram of some cards, each as a chart and as an array.
class HandTablesModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a page's model")
    Q_PROPERTY(handlab::ChartModel* frequency READ frequency CONSTANT)
    Q_PROPERTY(handlab::ChartModel* histogram READ histogram CONSTANT)
    Q_PROPERTY(QString frequencyArray MEMBER m_frequencyArray NOTIFY changed)
    Q_PROPERTY(QString histogramArray MEMBER m_histogramArray NOTIFY changed)

public:
    /// Leaves out what would give away a table that is `covered`.
    void show(const Deck& deck, const HandTables& tables, int size, const Covers& covered = {});
    void clear();

    ChartModel* frequency() { return &m_frequency; }
    ChartModel* histogram() { return &m_histogram; }

signals:
    void changed();

private:
    ChartModel m_frequency;
    ChartModel m_histogram;
    QString m_frequencyArray;
    QString m_histogramArray;
};

} // namespace handlab
