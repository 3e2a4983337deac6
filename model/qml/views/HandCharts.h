#pragma once

#include "qml/views/Charts.h"
#include "qml/views/Highlight.h"

namespace handlab {

/// Which cards go into the two charts, and how they are to look.
struct HandTables {
    HandTables() = default;
    /// All that the tables count, the makers marked and the cards that do not play faded.
    explicit HandTables(const Evaluation& evaluation);

    Hand hand;
    Places counted = 0;
    Places makers = 0;
    Places faded = 0;
    Hand keys; ///< The cards as picked: a wild card's block keeps its identity when it changes rank.
    Highlight lit = {};
    RankMask inHistogram = ~0U;
};

/// A column for each rank, a block for each card. Wild cards that do not play get a column apart.
BlockChart frequencyChart(const Deck& deck, const HandTables& tables);

BlockChart::Column histogramColumn(int frequency);
/// A column for each frequency, a block for each rank. `size` is how many cards the hand can come to hold.
BlockChart histogramChart(const Deck& deck, const HandTables& tables, int size);

/// The same chart with nothing in it: to be filled in, or covered.
BlockChart emptied(BlockChart chart, const QString& value);

/// Whether a histogram needs a slot for five of a kind, even without repeats.
bool allowsFiveAlike(const Deck& deck);

} // namespace handlab
