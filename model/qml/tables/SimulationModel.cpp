#include "qml/tables/SimulationModel.h"

#include "counting/Figures.h"
#include "qml/views/CardRows.h"
#include "qml/views/Fault.h"
#include "rules/Description.h"
#include "sampling/Fairness.h"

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
    tables.bind(m_work, TablesView::Simulation);
    connect(&tables, &TablesModel::restarted, this, [this] {
        m_wanted = 0;
        forget();
    });
    connect(&tables, &TablesModel::changed, this, &SimulationModel::follow);
    connect(&m_work, &BackgroundTask::changed, this, [this] {
        if (!m_work.cancelled())
            return;
        m_wanted = dealt();
        m_work.stop();
        setRunning(false);
    });
    m_pace.setInterval(40);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        if (!m_tables.isShown(TablesView::Simulation) || m_wanted == Simulation::maxDeals)
            setRunning(false);
        else if (!m_work.busy())
            setDeals(static_cast<double>(
                std::min(stepAfter(m_wanted),
                         m_wanted + (m_simulation && m_simulation->usesVectors() ? 50'000'000 : 500'000))));
    });
}

Fault SimulationModel::typeSeed(const QString& text)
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
    if (running)
        m_pace.start();
    else
        m_pace.stop();
    emit changed();
}

void SimulationModel::forget()
{
    m_pace.stop();
    m_work.stop();
    m_simulation.reset();
    m_history.clear();
    m_last = {};
}

void SimulationModel::follow()
{
    if (!m_tables.isShown(TablesView::Simulation))
        return;
    if (m_tables.exact() != nullptr && m_wanted > dealt() && !m_work.busy()) {
        const CategoryTable start =
            m_history.empty() ? CategoryTable(m_tables.rules()->ruleSet()) : m_history.back();
        const auto deal = [known = m_simulation, rules = m_tables.rules(), situation = m_tables.situation(),
                           seed = m_seed, exact = *m_tables.exact(), start, end = m_wanted] {
            Batch batch{known ? known
                              : std::make_shared<const Simulation>(rules->compiled(), situation, seed)};
            for (CategoryTable table = start; table.total < end; batch.steps.push_back(table))
                table += batch.simulation->deal(table.total, std::min(stepAfter(table.total), end));
            batch.last = evaluate(rules->ruleSet(), batch.simulation->handAt(end - 1).sorted());
            batch.fairness = Fairness(batch.steps.back(), exact).describe(rules->ruleSet());
            return batch;
        };
        m_work.start(deal, [this](const Batch& batch) { take(batch); });
    }
    show();
}

void SimulationModel::take(const Batch& batch)
{
    m_simulation = batch.simulation;
    m_last = batch.last;
    m_fairness = batch.fairness;
    for (const CategoryTable& step : batch.steps) {
        const std::size_t kept = m_history.size();
        if (kept > 1 && m_history[kept - 1].total < stepAfter(m_history[kept - 2].total))
            m_history.pop_back();
        m_history.push_back(step);
    }
    follow();
}

void SimulationModel::restore(const SimulationState& state)
{
    m_seed = state.seed;
    forget();
    setDeals(static_cast<double>(state.deals));
}

void SimulationModel::show()
{
    const RuleSet& ruleSet = m_tables.rules()->ruleSet();
    m_summary = dealt() == 0
                    ? Text::tr("Nothing dealt yet. The marks show the exact shares.")
                    : Text::tr("%1 dealt. The marks show the exact shares.").arg(formatCount(dealt()));
    m_verdict.clear();

    m_lastCategory = dealt() > 0 ? titleOf(ruleSet, m_last) : QString();
    m_lastHand = padded(cardRows(m_last), m_tables.situation().size);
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
        m_verdict = m_fairness;
    emit changed();
}

} // namespace handlab
