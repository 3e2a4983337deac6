#pragma once

#include "io/text/Grid.h"
#include "qml/steps/StepItems.h"
#include "qml/views/CardRows.h"
#include "qml/views/Charts.h"
#include "qml/views/RowModel.h"

namespace handlab {

class Workspace;

/// The cards and charts of a page, for SVG and PDF.
struct Slide {
    struct Line {
        QString text;
        QString aside = {};
        bool current = false;
        bool code = false;
    };

    struct HandLine {
        CardItems cards;
        QString text;
        QString aside = {};
    };

    /// A titled area. It holds a chart, lines of text, boxes, hands, or a table.
    struct Part {
        QString title;
        Chart chart = {};
        Grid table = {};
        QList<Line> lines = {};
        QList<CellItem> boxes = {};
        QList<HandLine> hands = {};
        QString note = {}; ///< Under a chart.
        double weight = 1;
    };

    QString title;
    QString subtitle;
    CardItems cards;
    QList<QList<Part>> columns; ///< With none, the cards fill the slide.
};

Slide slideOf(Workspace& workspace);

} // namespace handlab
