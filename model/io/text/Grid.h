#pragma once

#include "cards/Text.h"

#include <QStringList>

namespace handlab {

/// A table of text, with its header as the first row.
struct Grid {
    QList<QStringList> rows;
    int textColumns = 1; ///< So many leading columns are text, and align left; the rest are figures.

    /// RFC 4180. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
    QString toCsv() const;
    QString toMarkdown() const;
    /// Aligned with spaces, for a terminal.
    QString toText() const;
};

/// On one line, and with nothing that Markdown would take for markup.
QString asMarkdownText(const QString& text);

} // namespace handlab
