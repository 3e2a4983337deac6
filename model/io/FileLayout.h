#pragma once

#include "io/Cells.h"
#include "io/Labels.h"
#include "io/LineReader.h"

namespace handlab {

/// How a file writes its cards. `Uci` is suit 1-4 and rank 1-13 as numbers, five times, from the first column
/// on; `UciWithId` has one column before them.
enum class HandFormat : std::uint8_t { Auto, Text, Uci, UciWithId };

/// The names that `--format` takes, in the order of the enum.
QStringList handFormatNames();

/// What the first lines of a file of hands show about the rest.
struct FileLayout {
    QChar separator;
    QList<int> uci;       ///< The columns of suit and rank, five times; empty where cards are text.
    int labelColumn = -1; ///< -1 where labels, if any, are told by their text.
    QList<int> ignoredColumns;
    QList<qint64> headingLines; ///< Title and header, by line number.

    /// "a hand a line, parted by commas; line 1 taken for a title or header".
    QString describe(bool sawTwoLineForm) const;
};

/// Looks at the first lines, and puts back all but the title and the header.
Result<FileLayout> detectLayout(LineReader& lines, const Deck& deck, Labels& labels, HandFormat format);

} // namespace handlab
