#pragma once

#include "io/text/LineReader.h"

#include <QVarLengthArray>

namespace handlab {

// The one splitter of rows: RFC 4180, with any separator, and with spaces allowed around a cell.

using Cells = QVarLengthArray<QStringView, 16>;

/// What may part cells, the least likely to be a part of one first.
inline constexpr QStringView cellSeparators = u"\t;|,";

/// The next row that is not blank: a line, or the lines that a quoted cell spans. A quote that nothing closes
/// is a plain character, and swallows no rows. `taken` gets every line that was used up.
std::optional<Line> nextRow(LineReader& lines, QStringView separators, QList<Line>* taken = nullptr);

/// Views into the row, trimmed and without their outer quotes. Spaces as separators count once.
Cells splitCells(QStringView row, QStringView separators);

/// The cell as it was meant, with each doubled quote single.
QString textOfCell(QStringView cell);

/// -1 unless the cell is a whole number. Spreadsheets and data frames may write it as 7.0 or 7E+00.
int wholeNumber(QStringView cell);

} // namespace handlab
