#include "charts/ChartView.h"

#include "charts/ChartPainter.h"

namespace handlab {
namespace {

/// False where only lights changed: pointing at something must not cut a block's flight short.
bool moves(const Chart& from, const Chart& to)
{
    const auto keysOf = [](const BlockChart& chart) {
        QList<int> keys;
        for (const BlockChart::Column& column : chart.columns) {
            for (const BlockChart::Block& block : column.blocks)
                keys << block.key;
            keys << -1;
        }
        return keys;
    };
    const auto* before = std::get_if<BlockChart>(&from);
    const auto* after = std::get_if<BlockChart>(&to);
    if (before != nullptr && after != nullptr)
        return keysOf(*before) != keysOf(*after);
    return !std::holds_alternative<ConvergenceChart>(to);
}

} // namespace

ChartView::ChartView(QQuickItem* parent) : StyledItem(parent)
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, &StyledItem::changed);
    connect(this, &ChartView::lookChanged, this, &StyledItem::changed);
}

void ChartView::setModel(ChartModel* model)
{
    disconnect(m_link);
    m_model = model;
    m_now = model != nullptr ? model->chart() : Chart();
    if (model != nullptr)
        m_link = connect(model, &ChartModel::changed, this, &ChartView::follow);
    emit lookChanged();
}

void ChartView::follow()
{
    if (m_duration > 0 && isVisible() && moves(m_now, m_model->chart())) {
        m_before = m_now;
        m_motion.stop();
        m_motion.setDuration(m_duration);
        m_motion.start();
    }
    m_now = m_model->chart();
    update();
}

void ChartView::paint(QPainter* painter)
{
    const double progress =
        m_motion.state() == QAbstractAnimation::Running ? m_motion.currentValue().toDouble() : 1;
    if (ink() != nullptr)
        paintChart({*painter, boundingRect(), *ink(), m_fontSize, &m_before, progress}, m_now);
}

} // namespace handlab
