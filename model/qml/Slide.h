#pragma once

#include "io/Grid.h"
#include "qml/Charts.h"
#include "qml/RowModel.h"

namespace handlab {

class Workspace;

/// The cards and charts of a page, for SVG and PDF.
struct Slide {
    /// A titled area. It holds a chart, lines of text, boxes, or a table with its chart beside it.
    struct Part {
        QString title;
        Chart chart = {};
        Grid table = {};
        Rows lines = {}; ///< Each with `text`, and perhaps `current`, `code` and `aside`.
        Rows boxes = {}; ///< As StepsModel::cells.
        double weight = 1;
    };

    QString title;
    QString subtitle;
    Rows cards;
    QList<QList<Part>> columns;
};

/// None for a page that has no slide.
std::optional<Slide> slideOf(Workspace& workspace);

} // namespace handlab
