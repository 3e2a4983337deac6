#include "qml/SimulationModel.h"

#include "counting/Fairness.h"
#include "counting/Figures.h"
#include "qml/CardRows.h"
#include "qml/Fault.h"
#include "rules/Description.h"

namespace handlab {
namespace {

Count stepAfter(Count deals)
{
    return deals + deals / 25 + 1;
}

} // namespace

SimulationModel::SimulationModel(const TablesModel& tables, std::uint64_t seed)
    : m_tables(tables), m_seed(seed)
{
    connect(&tables, &TablesModel::restarted, this, [this] {
        m_wanted = 0;
        forget();
    });
    connect(&tables, &TablesModel::changed, this, &SimulationModel::follow);
    connect(&m_work, &Background::changed, this, [this] {
        if (!m_work.cancelled())
            return;
        m_wanted = dealt();
        m_work.stop();
        setRunning(false);
    });
    m_pace.setInterval(40);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        if (!m_tables.isShown("simulation") || m_wanted == Simulation::maxDeals)
            setRunning(false);
        else if (!m_work.busy() && m_simulation)
            setDeals(static_cast<double>(std::min(
                stepAfter(m_wanted), m_wanted + (m_simulation->usesVectors() ? 50'000'000 : 500'000))));
    });
}

QVariantMap SimulationModel::typeSeed(const QString& text)
{
    setSeed(text);
    return faultOf(parseSeed(text));
}

void SimulationModel::setSeed(const QString& text)
{
    const auto seed = parseSeed(text);
    if (!seed || std::exchange(m_seed, *seed) == *seed)
        return;
    m_wanted = 0;
    forget();
    follow();
}

void SimulationModel::setDeals(double deals)
{
    m_wanted = static_cast<Count>(std::clamp(deals, 0.0, static_cast<double>(Simulation::maxDeals)));
    if (m_wanted < dealt() || m_wanted == 0)
        forget();
    follow();
}

void SimulationModel::setRunning(bool running)
{
    running ? m_pace.start() : m_pace.stop();
    emit changed();
}

void SimulationModel::forget()
{
    m_pace.stop();
    m_work.stop();
    m_simulation.reset();
    m_history.clear();
}

void SimulationModel::follow()
{
    if (!m_tables.isShown("simulation"))
        return;
    if (m_tables.exact() != nullptr && !m_simulation)
        m_simulation = std::make_shared<const Simulation>(m_tables.rules(), m_tables.situation(), m_seed);
    if (m_simulation && m_wanted > dealt() && !m_work.busy()) {
        const CategoryTable start =
            m_history.empty() ? CategoryTable(m_tables.rules()->ruleSet()) : m_history.back();
        m_work.start(
            [simulation = m_simulation, start, end = m_wanted](Progress* progress) {
                std::vector<CategoryTable> steps;
                for (CategoryTable table = start; table.total < end && !progress->cancelled;) {
                    table += simulation->deal(table.total, std::min(stepAfter(table.total), end), progress);
                    steps.push_back(table);
                }
                return steps;
            },
            [this](const std::vector<CategoryTable>& steps) {
                for (const CategoryTable& step : steps) {
                    const std::size_t kept = m_history.size();
                    if (kept > 1 && m_history[kept - 1].total < stepAfter(m_history[kept - 2].total))
                        m_history.pop_back();
                    m_history.push_back(step);
                }
                follow();
            });
    }
    show();
}

void SimulationModel::show()
{
    const RuleSet& ruleSet = m_tables.rules()->ruleSet();
    m_summary = dealt() == 0
                    ? Text::tr("Nothing dealt yet. The marks show the exact shares.")
                    : Text::tr("%1 dealt. The marks show the exact shares.").arg(formatCount(dealt()));
    m_verdict.clear();
    const Evaluation last =
        evaluate(ruleSet, dealt() > 0 ? m_simulation->handAt(dealt() - 1).sorted() : Hand());
    m_lastCategory = dealt() > 0 ? titleOf(ruleSet, last) : QString();
    m_lastHand.set(padded(cardRows(last), m_tables.situation().size));
    if (m_tables.exact() == nullptr) {
        m_table.clear();
        m_convergence.set({});
        return emit changed();
    }

    const CategoryTable& exact = *m_tables.exact();
    const CategoryTable observed = m_history.empty() ? CategoryTable(ruleSet) : m_history.back();
    const int row = m_tables.selectedRow();
    BarChart bars = barsOf(ruleSet, observed, exact.shownRows(), &exact);
    bars.logarithmic = m_tables.logarithmic;
    bars.bars[row].lit = true;
    m_table.set([&](Reader reader) { return observedGrid(ruleSet, observed, exact, reader); }, bars,
                m_tables.isCovered());
    ConvergenceChart chart{{}, exact.shareOf(row)};
    for (const CategoryTable& step : m_history)
        chart.points << QPointF(static_cast<double>(step.total), step.shareOf(row));
    m_convergence.set(m_tables.isCovered() ? Chart() : chart);
    if (dealt() > 0 && !m_tables.isCovered())
        m_verdict = Fairness(observed, exact).describe(ruleSet);
    emit changed();
}

} // namespace handlab
