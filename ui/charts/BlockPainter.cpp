#include "charts/ChartPainter.h"

namespace handlab {
namespace {

/// Where room is short, empty levels above the fourth give way, so that the blocks can still be read.
int levelsFor(const BlockChart& chart, double roomInLines)
{
    int levels = std::min(chart.height, std::max(static_cast<int>(roomInLines / 1.2), 4));
    for (const BlockChart::Column& column : chart.columns)
        levels = std::max(levels, static_cast<int>(column.blocks.size()));
    return levels;
}

class BlockLayout {
public:
    BlockLayout(const Canvas& canvas, const BlockChart& chart)
        : m_area(canvas.area), m_font(canvas.fontSize),
          m_width(m_area.width() / static_cast<double>(chart.columns.size())),
          m_floor(m_area.bottom() - 2.85 * m_font), m_room(m_floor - m_area.top() - 0.15 * m_font),
          m_levels(levelsFor(chart, m_room / m_font)), m_height(m_room / m_levels)
    {
    }

    int levels() const { return m_levels; }
    QRectF column(qsizetype index) const
    {
        return {m_area.left() + static_cast<double>(index) * m_width, m_area.top(), m_width, m_area.height()};
    }
    QRectF block(qsizetype index, qsizetype level) const
    {
        const double gap = std::min(m_font * 0.2, m_height * 0.12);
        const double side = std::max(m_font * 0.2, (m_width - 9 * m_font) / 2);
        return QRectF(column(index).left(), m_floor - static_cast<double>(level + 1) * m_height, m_width,
                      m_height)
            .adjusted(side, gap / 2, -side, -gap / 2);
    }
    QRectF value(qsizetype index) const
    {
        return {column(index).left(), m_floor + 0.1 * m_font, m_width, 1.5 * m_font};
    }
    QRectF label(qsizetype index) const
    {
        return {column(index).left(), m_floor + 1.55 * m_font, m_width, 1.2 * m_font};
    }

private:
    QRectF m_area;
    double m_font;
    double m_width;
    double m_floor;
    double m_room;
    int m_levels;
    double m_height;
};

std::optional<QRectF> placeOf(const Canvas& canvas, const BlockChart& chart, int key)
{
    for (qsizetype index = 0; index < chart.columns.size(); ++index)
        for (qsizetype level = 0; level < chart.columns[index].blocks.size(); ++level)
            if (chart.columns[index].blocks[level].key == key)
                return BlockLayout(canvas, chart).block(index, level);
    return {};
}

void paintBlock(const Canvas& canvas, const QRectF& area, const BlockChart::Block& block)
{
    const Palette& palette = canvas.palette;
    const double radius = std::min(canvas.fontSize * 0.35, area.height() / 3);
    const double edge = canvas.fontSize / 7;
    // A block that does not play is hollow, so that colour alone does not tell it.
    if (block.tone == Tone::Faded)
        paintBox(canvas.painter, area, radius, palette.paper, QPen(palette.muted, edge / 2, Qt::DashLine));
    else
        paintBox(canvas.painter, area, radius, block.tone == Tone::Maker ? palette.maker : palette.block);
    if (block.lit)
        paintBox(canvas.painter, area, radius, Qt::transparent, QPen(palette.text, edge * 1.2));
    paintLine(canvas.painter, area.adjusted(edge, 0, -edge, 0), block.label,
              palette.font(std::min(canvas.fontSize * 1.08, area.height() * 0.98), QFont::Bold),
              block.tone == Tone::Faded ? palette.muted : palette.onBlock);
}

} // namespace

void paint(const Canvas& canvas, const BlockChart& chart)
{
    const Palette& palette = canvas.palette;
    const BlockLayout layout(canvas, chart);
    for (qsizetype index = 0; index < chart.columns.size(); ++index) {
        const BlockChart::Column& column = chart.columns[index];
        if (column.lit)
            paintBox(canvas.painter, layout.column(index), canvas.fontSize * 0.45, palette.glow);
        for (int level = 0; level < layout.levels(); ++level)
            paintBox(canvas.painter, layout.block(index, level), canvas.fontSize * 0.3, palette.well);
        const bool zero = column.value == "0";
        paintLine(canvas.painter, layout.value(index), column.value,
                  palette.font(canvas.fontSize * 1.45, zero ? QFont::Normal : QFont::Bold),
                  zero ? palette.muted : palette.text);
        paintLine(canvas.painter, layout.label(index), column.label,
                  palette.font(canvas.fontSize, column.lit ? QFont::Bold : QFont::Medium),
                  column.lit ? palette.text : palette.muted);
    }

    const auto* before = canvas.earlier<BlockChart>();
    for (qsizetype index = 0; index < chart.columns.size(); ++index)
        for (qsizetype level = 0; level < chart.columns[index].blocks.size(); ++level) {
            const BlockChart::Block& block = chart.columns[index].blocks[level];
            QRectF area = layout.block(index, level);
            if (before != nullptr) {
                // A block that was there slides from its old place; a new one drops from above.
                const QPointF above(area.left(), canvas.area.top() - area.height());
                const std::optional<QRectF> old = placeOf(canvas, *before, block.key);
                area.translate(((old ? old->topLeft() : above) - area.topLeft()) * (1 - canvas.progress));
            }
            paintBlock(canvas, area, block);
        }
}

} // namespace handlab
