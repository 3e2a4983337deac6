#pragma once

#include "qml/tables/TablesModel.h"
#include "qml/views/Fault.h"
#include "sampling/Simulation.h"
#include <QTimer>

namespace handlab {

/// Dealing beside theory.
class SimulationModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the workspace")
    /// Text, because QML rounds 64-bit numbers.
    Q_PROPERTY(QString seed READ seed WRITE setSeed NOTIFY changed)
    /// How many deals were asked for since the last reset.
    Q_PROPERTY(double deals READ deals WRITE setDeals NOTIFY changed)
    Q_PROPERTY(bool running READ running WRITE setRunning NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QString lastCategory MEMBER m_lastCategory NOTIFY changed)
    Q_PROPERTY(QList<handlab::CardItem> lastHand MEMBER m_lastHand NOTIFY changed)
    Q_PROPERTY(handlab::FigureModel* table READ table CONSTANT)
    Q_PROPERTY(handlab::ChartModel* convergence READ convergence CONSTANT)
    Q_PROPERTY(handlab::BackgroundTask* work READ work CONSTANT)

public:
    SimulationModel(const TablesModel& tables, std::uint64_t seed);

    SimulationState state() const { return {m_seed, m_wanted}; }
    void restore(const SimulationState& state);

    QString seed() const { return QString::number(m_seed); }
    void setSeed(const QString& text);
    /// Follows text as it is typed.
    Q_INVOKABLE handlab::Fault typeSeed(const QString& text);
    double deals() const { return static_cast<double>(m_wanted); }
    void setDeals(double deals);
    bool running() const { return m_pace.isActive(); }
    void setRunning(bool running);

    QString summary() const { return m_summary; }

    FigureModel* table() { return &m_table; }
    ChartModel* convergence() { return &m_convergence; }
    BackgroundTask* work() { return &m_work; }

signals:
    void changed();

private:
    /// What some more deals brought.
    struct Batch {
        std::shared_ptr<const Simulation> simulation;
        std::vector<CategoryTable> steps = {};
        Evaluation last = {};
        QString fairness = {};
    };

    void take(const Batch& batch);
    Count dealt() const { return m_history.empty() ? 0 : m_history.back().total; }
    void forget();
    void follow();
    void show();

    const TablesModel& m_tables;
    std::uint64_t m_seed;
    Count m_wanted = 0;
    std::shared_ptr<const Simulation> m_simulation;
    std::vector<CategoryTable> m_history; ///< At ever wider steps, as a logarithmic axis needs it.
    QString m_summary;
    QString m_verdict;
    QString m_lastCategory;
    CardItems m_lastHand;
    Evaluation m_last;
    QString m_fairness;
    FigureModel m_table;
    ChartModel m_convergence;
    QTimer m_pace;
    BackgroundTask m_work{this};
};

} // namespace handlab
