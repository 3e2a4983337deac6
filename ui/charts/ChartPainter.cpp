#include "charts/ChartPainter.h"

#include "cards/Text.h"
#include "counting/Figures.h"

#include <QPainterPath>

namespace handlab {
namespace {

void paint(const Canvas& /*canvas*/, std::monostate /*nothing*/) {}

QString tickLabel(double share)
{
    return figureLocale().toString(100 * share, 'f', QLocale::FloatingPointShortest).size() > 9
               ? figureLocale().toString(100 * share, 'g', 3) + "\u00A0%"
               : figureLocale().toString(100 * share, 'f', QLocale::FloatingPointShortest) + "\u00A0%";
}

/// The least of 1, 2 or 5 times a power of ten that is not below `rough`.
double roundStep(double rough)
{
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= rough)
            return factor * power;
    return 10 * power;
}

/// Maps shares to 0 … 1 along a bar.
class ShareAxis {
public:
    ShareAxis(const BarChart& chart, int room) : m_logarithmic(chart.logarithmic)
    {
        double least = 0.5;
        double most = 0.001;
        for (const BarChart::Bar& bar : chart.bars)
            for (const double share : {bar.share, bar.other}) {
                least = share > 0 ? std::min(least, share) : least;
                most = std::max(most, share);
            }
        if (m_logarithmic) {
            const int decades = static_cast<int>(std::ceil(0.15 - std::log10(least)));
            m_span = decades;
            for (int decade = 0; decade <= decades; decade += decades / room + 1)
                ticks << std::pow(10, -decade);
        } else {
            const double step = roundStep(most / room);
            m_span = std::ceil(most / step - 1e-9) * step;
            for (int i = 0; i * step <= m_span * 1.001; ++i)
                ticks << i * step;
        }
    }
    double operator()(double share) const
    {
        return share <= 0 ? 0 : m_logarithmic ? 1 + std::log10(share) / m_span : share / m_span;
    }

    QList<double> ticks;

private:
    bool m_logarithmic;
    double m_span = 1;
};

} // namespace

void paintChart(const Canvas& canvas, const Chart& chart)
{
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    std::visit([&](const auto& kind) { paint(canvas, kind); }, chart);
    canvas.painter.restore();
}

void paint(const Canvas& canvas, const BarChart& chart)
{
    const Palette& palette = canvas.palette;
    const double font = canvas.frame.fontSize;
    const QRectF plot =
        canvas.frame.area.adjusted(font * (chart.logarithmic ? 2.6 : 1), 0, -font * 1.6, -2 * font);
    const int room = std::max(static_cast<int>(plot.width() / (font * (chart.logarithmic ? 5.5 : 4))), 1);
    const ShareAxis axis(chart, room);
    for (const double tick : axis.ticks) {
        const double x = plot.left() + axis(tick) * plot.width();
        canvas.painter.fillRect(QRectF(std::round(x), plot.top(), 1, plot.height()), palette.line);
        paintLine(canvas.painter, {x - 3 * font, plot.bottom(), 6 * font, 2 * font}, tickLabel(tick),
                  palette.font(font), palette.muted);
    }

    const auto* before = canvas.earlier<BarChart>();
    const ShareAxis oldAxis(before != nullptr ? *before : chart, room);
    const double pitch = plot.height() / static_cast<double>(chart.bars.size());
    for (qsizetype i = 0; i < chart.bars.size(); ++i) {
        const BarChart::Bar& bar = chart.bars[i];
        const BarChart::Bar old = before != nullptr ? before->bars.value(i) : bar;
        const auto lengthOf = [&](double from, double to) {
            return std::max(std::lerp(oldAxis(from), axis(to), canvas.progress()) * plot.width(),
                            to > 0 ? 2.0 : 0.0);
        };
        const double middle = plot.top() + (static_cast<double>(i) + 0.5) * pitch;
        const double thick = std::min(pitch * 0.62, font * 1.7);
        const bool two = bar.other >= 0 && !chart.otherIsTarget;
        paintBox(
            canvas.painter,
            {plot.left(), middle - thick / 2, lengthOf(old.share, bar.share), two ? thick * 0.52 : thick},
            font * 0.15, bar.lit ? palette.maker : palette.accent);
        const double other = lengthOf(old.other, bar.other);
        if (two)
            paintBox(canvas.painter, {plot.left(), middle + thick * 0.14, other, thick * 0.36}, font * 0.15,
                     palette.well, QPen(palette.block, font / 10));
        else if (bar.other >= 0)
            canvas.painter.fillRect(
                QRectF(plot.left() + other - font / 12, middle - thick * 0.7, font / 6, thick * 1.4),
                palette.text);
    }
}

void paint(const Canvas& canvas, const ConvergenceChart& chart)
{
    const Palette& palette = canvas.palette;
    QPainter& painter = canvas.painter;
    const double font = canvas.frame.fontSize;
    const QRectF plot = canvas.frame.area.adjusted(4.6 * font, font / 2, -1.6 * font, -1.7 * font);
    const auto margin = [&](double deals) {
        return 1.96 * std::sqrt(chart.exact * (1 - chart.exact) / deals);
    };
    const double decades =
        std::max(std::ceil(std::log10(chart.points.isEmpty() ? 1 : chart.points.last().x())), 3.0);
    // As high as the band is once some twenty such hands are due, so that it is seen to narrow.
    const double reach = std::max(margin(std::max(20 / std::max(chart.exact, 1e-9), 30.0)) * 2, 1e-9);
    const double step = roundStep(reach / 2);
    const double low = std::max(std::floor((chart.exact - reach) / step), 0.0) * step;
    const double high = std::max(std::min(std::ceil((chart.exact + reach) / step) * step, 1.0), low + step);
    const auto at = [&](double deals, double share) {
        return QPointF(plot.left() + std::log10(deals) / decades * plot.width(),
                       plot.bottom() - std::clamp((share - low) / (high - low), 0.0, 1.0) * plot.height());
    };

    QPolygonF band;
    for (int i = 0; i <= 120; ++i) {
        const double deals = std::pow(10, decades * i / 120);
        band.append(at(deals, chart.exact + margin(deals)));
        band.prepend(at(deals, chart.exact - margin(deals)));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.glow);
    painter.drawPolygon(band);
    for (int i = 0; low + i * step <= high + step / 100; ++i) {
        const double y = at(1, low + i * step).y();
        painter.fillRect(QRectF(plot.left(), std::round(y), plot.width(), 1), palette.line);
        paintLine(painter, {canvas.frame.area.left(), y - font, 4.2 * font, 2 * font},
                  tickLabel(low + i * step), palette.font(font), palette.muted, Qt::AlignRight);
    }
    for (int decade = 0; decade <= decades; ++decade) {
        const double deals = std::pow(10, decade);
        const QString label =
            decade < 4 ? formatNumber(deals)
                       : (decade < 10 ? QString("10") : QString("10¹")) + u"⁰¹²³⁴⁵⁶⁷⁸⁹"[decade % 10];
        paintLine(painter, {at(deals, 0).x() - 2 * font, plot.bottom(), 4 * font, 1.7 * font}, label,
                  palette.font(font), palette.muted);
    }
    painter.setPen(QPen(palette.text, font / 10, Qt::DashLine));
    painter.drawLine(at(1, chart.exact), at(std::pow(10, decades), chart.exact));

    QPolygonF line;
    for (const QPointF& point : chart.points)
        line << at(point.x(), point.y());
    painter.setPen(QPen(palette.maker, font / 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    if (!line.isEmpty())
        paintBox(painter, {line.last() - QPointF(font, font) * 0.3, QSizeF(font, font) * 0.6}, font * 0.3,
                 palette.maker);
}

void paint(const Canvas& canvas, const AreaChart& chart)
{
    const Palette& palette = canvas.palette;
    const double font = canvas.frame.fontSize;
    const QRectF whole = canvas.frame.area.adjusted(1, 1, -1, -2 * font);
    const auto* before = canvas.earlier<AreaChart>();
    const AreaChart old = before != nullptr ? *before : AreaChart{chart.given, 0};
    const auto visible = [](double length, double share) { return std::max(length, share > 0 ? 2.0 : 0.0); };
    QRectF given = whole;
    given.setWidth(
        visible(whole.width() * std::lerp(old.given, chart.given, canvas.progress()), chart.given));
    QRectF part = given;
    const double share = std::lerp(old.part, chart.part, canvas.progress());
    if (chart.given < 1)
        part.setTop(given.bottom() - visible(given.height() * share, chart.part));
    else
        part.setWidth(visible(given.width() * share, chart.part));

    const QPen outline(palette.accent, font / 7, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin);
    paintBox(canvas.painter, whole, 0, palette.well, QPen(palette.line, 1));
    if (chart.given < 1)
        paintBox(canvas.painter, given, 0, palette.glow, outline);
    paintBox(canvas.painter, part, 0, palette.maker);

    double x = whole.left();
    const auto legend = [&](const QString& text, const QColor& fill, const QPen& pen) {
        paintBox(canvas.painter, {x, whole.bottom() + 0.7 * font, font, font}, 0, fill, pen);
        const double width = QFontMetricsF(palette.font(font)).horizontalAdvance(text) + 1;
        paintLine(canvas.painter, {x + 1.4 * font, whole.bottom() + 0.7 * font, width, font}, text,
                  palette.font(font), palette.muted, Qt::AlignLeft);
        x += width + 2.8 * font;
    };
    legend(Text::tr("asked for"), palette.maker, Qt::NoPen);
    if (chart.given < 1)
        legend(Text::tr("hands that meet the “if”"), palette.glow, outline);
    legend(Text::tr("all hands"), palette.well, QPen(palette.line, 1));
}

} // namespace handlab
