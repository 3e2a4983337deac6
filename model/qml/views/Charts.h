#pragma once

#include <QList>
#include <QPointF>
#include <QString>

#include <variant>

namespace handlab {

// What the charts show, with no word on colours or sizes: screen, slides and worksheets paint the same
// values.

enum class Tone : std::uint8_t { Plain, Maker, Faded };

/// Columns of blocks: the frequency table and the histogram.
struct BlockChart {
    struct Block {
        int key = 0; ///< The same block has the same key from one state to the next, and so is seen to move.
        QString label;
        Tone tone = Tone::Plain;
        bool lit = false;
        bool operator==(const Block&) const = default;
    };
    struct Column {
        int id = 0; ///< A rank's height or a frequency.
        QString label;
        QString value;
        QString name; ///< For a screen reader.
        QList<Block> blocks = {};
        bool lit = false;
        bool operator==(const Column&) const = default;
    };
    QList<Column> columns;
    int height = 4; ///< In blocks.
    bool operator==(const BlockChart&) const = default;
};

/// Horizontal bars, one to a row of the table that stands beside them.
struct BarChart {
    struct Bar {
        QString label;
        double share = 0;
        double other = -1; ///< A second bar, or with `otherIsTarget` a mark; less than 0 for none.
        bool lit = false;
        bool operator==(const Bar&) const = default;
    };
    QList<Bar> bars;
    bool logarithmic = false;
    bool otherIsTarget = false;
    bool operator==(const BarChart&) const = default;
};

/// A share against the number of deals, inside the band where it should be 95 times in 100.
struct ConvergenceChart {
    QList<QPointF> points; ///< Deals, and the share after them.
    double exact = 0;
    bool operator==(const ConvergenceChart&) const = default;
};

/// All hands as an area; inside it those that meet the condition "if"; inside that, those asked for.
struct AreaChart {
    double given = 1;
    double part = 0; ///< Of the given.
    bool operator==(const AreaChart&) const = default;
};

using Chart = std::variant<std::monostate, BlockChart, BarChart, ConvergenceChart, AreaChart>;

} // namespace handlab
