#pragma once

#include "io/hands/SampleTable.h"

namespace handlab {

/// The columns whose headings say that they hold cards, and whose cells bear that out. Empty where the
/// headings do not settle it.
QList<int> headedHandColumns(const SampleTable& table, Labels& labels);

/// How many cards a row must have in those columns; 0 where a cell holds several.
int cardsDueIn(const SampleTable& table, const QList<int>& columns, const Deck& deck);

/// Each way in which the rows have the UCI form: the ten columns of suit and rank.
QList<QList<int>> uciReadings(const SampleTable& table);

} // namespace handlab
