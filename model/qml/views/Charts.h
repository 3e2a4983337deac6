#pragma once

#include <QList>
#include <QPointF>
#include <QString>

#include <variant>

namespace handlab {

// What the charts show, with no word on colours or sizes: screen, slides and worksheets paint the same
// values.

/// The frequency table, and as its margin the histogram. Either half may be missing.
struct HandChart {
    /// A card in a column, or a rank in a row.
    struct Block {
        int key = 0; ///< The same block has the same key from one state to the next, and so is seen to move.
        QString label = {};
        int code = -1;     ///< Of a card.
        int tone = -1;     ///< Of the group that it makes the category with.
        bool idle = false; ///< It does not play, and is not counted.
        bool lit = false;
        bool operator==(const Block&) const = default;
    };
    /// A rank's column, or a frequency's row.
    struct Line {
        int id = 0; ///< The rank's height, or the frequency.
        QString label;
        QString name; ///< In words.
        QString value = {};
        QList<Block> blocks = {};
        QString aside = {};
        bool lit = false;
        bool decides = false;
        bool operator==(const Line&) const = default;
    };

    QList<Line> columns = {};
    QList<Line> rows =
        {}; ///< From a frequency of 1 up. A row's blocks have the ids of columns as their keys.
    int levels = 4;

    bool operator==(const HandChart&) const = default;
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

using Chart = std::variant<std::monostate, HandChart, BarChart, ConvergenceChart, AreaChart>;

} // namespace handlab
