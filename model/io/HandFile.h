#pragma once

#include "io/FileLayout.h"

namespace handlab {

struct HandRow {
    qint64 line = 0;
    Hand hand;
    QString label = {}; ///< Empty where the row has none.
    QString note = {};  ///< The columns that were left aside, such as a student's name.
};

/// Keeps the first hundred errors of a file, and counts the rest.
class ErrorList {
public:
    static constexpr int kept = 100;

    /// `text` is the line at fault.
    void add(const Error& error, const QString& text = {});
    qint64 count() const { return m_count; }
    /// A line for each error that was kept, then one for the rest.
    QStringList lines(bool withTexts = false) const;

private:
    QList<std::pair<QString, QString>> m_kept;
    qint64 m_count = 0;
};

/// Streams a file of hands in any of the forms of docs/formats.md.
class HandFile {
public:
    /// The rule set gives the deck and the names of labels, and must outlive this.
    HandFile(ByteSource source, const RuleSet& ruleSet, bool allowRepeats);

    /// Reads the first lines. Fails where they are ambiguous.
    Problem open(HandFormat format);
    /// The next hand or bad row; none at the end.
    std::optional<Result<HandRow>> next();

    /// The text of the last bad row.
    const QString& badText() const { return m_badText; }
    const FileLayout& layout() const { return m_layout; }
    QString describeForm() const { return m_layout.describe(m_sawTwoLineForm); }
    Labels& labels() { return m_labels; }

private:
    void joinQuotedLines(Line& line);
    QString noteIn(const Cells& cells) const;
    Result<HandRow> uciRow(const Line& line) const;
    Result<HandRow> textRow(const Line& line);
    std::optional<Result<HandRow>> twoLineRow(const Line& line);

    LineReader m_lines;
    const Deck& m_deck;
    bool m_allowRepeats;
    Labels m_labels;
    FileLayout m_layout;
    QString m_badText;
    bool m_sawTwoLineForm = false;
    bool m_toldFailure = false;
};

} // namespace handlab
