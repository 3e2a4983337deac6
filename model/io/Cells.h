#pragma once

#include "cards/Hand.h"
#include "cards/Result.h"

#include <QVarLengthArray>

namespace handlab {

using Cells = QVarLengthArray<QStringView, 16>;

/// Trimmed, and without their quotes. A null separator gives the whole line; a space parts at every blank.
Cells splitCells(QStringView line, QChar separator, bool* endsInQuote = nullptr);

/// -1 unless the cell is a whole number. Spreadsheets and data frames may write it as 7.0 or 7E+00.
int wholeNumber(QStringView cell);

/// Suit 1-4 and rank 1-13, five times.
inline constexpr int uciColumns = 10;

/// The five cards in those ten cells.
Result<Hand> parseUciCells(const Cells& cells, const QList<int>& columns);

} // namespace handlab
