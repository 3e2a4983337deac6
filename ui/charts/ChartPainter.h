#pragma once

#include "paint/Palette.h"
#include "qml/views/Charts.h"

namespace handlab {

/// Where and how a chart is painted. With `progress` below 1 it is on its way from `before`.
struct Canvas {
    QPainter& painter;
    QRectF area;
    const Palette& palette;
    double fontSize = 14;
    const Chart* before = nullptr;
    double progress = 1;

    template <class Kind>
    const Kind* earlier() const
    {
        return before != nullptr && progress < 1 ? std::get_if<Kind>(before) : nullptr;
    }
};

void paintChart(const Canvas& canvas, const Chart& chart);

void paint(const Canvas& canvas, const BlockChart& chart);
/// The axis takes a strip of twice the font size at the bottom; the bars share the rest equally.
void paint(const Canvas& canvas, const BarChart& chart);
void paint(const Canvas& canvas, const ConvergenceChart& chart);
void paint(const Canvas& canvas, const AreaChart& chart);

} // namespace handlab
