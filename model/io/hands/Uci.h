#pragma once

#include "cards/Hand.h"
#include "io/text/Cells.h"

namespace handlab {

// The form of the UCI Poker Hand data: suit 1-4 and rank 1-13, five times.

inline constexpr int uciColumns = 10;

/// The five cards in those ten cells.
Result<Hand> parseUciCells(const Cells& cells, const QList<int>& columns);

QList<int> uciColumnsFrom(int start);
/// The columns called S1, C1, … C5, in whatever order they stand; empty where some are missing.
QList<int> uciColumnsNamed(const QStringList& headings);
/// The columns from which the most rows, and at least half of them, have this shape.
QList<int> uciStarts(const QList<Cells>& rows);

} // namespace handlab
