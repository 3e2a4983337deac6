#include "io/FileLayout.h"

#include "io/CardText.h"
#include "io/Headings.h"

#include <numeric>

namespace handlab {
namespace {

constexpr int sampleSize = 200;

QList<int> columnsFrom(int start)
{
    QList<int> columns(uciColumns);
    std::iota(columns.begin(), columns.end(), start);
    return columns;
}

QChar detectSeparator(const QList<Line>& rows)
{
    for (const QChar separator : {u'\t', u';', u'|', u','})
        if (2 * std::ranges::count_if(
                    rows, [&](const Line& row) { return splitCells(row.text, separator).size() > 1; }) >
            rows.size())
            return separator;
    return {};
}

class Detector {
public:
    Detector(const QList<Line>& rows, const QString& header, QChar separator, const Deck& deck,
             Labels& labels)
        : m_header(splitCells(header, separator)), m_deck(deck), m_labels(labels)
    {
        for (const Line& row : rows) {
            m_rows << splitCells(row.text, separator);
            m_columns = std::max(m_columns, static_cast<int>(m_rows.last().size()));
        }
    }

    int columns() const { return m_columns; }

    /// The columns at which the most rows, and at least half, hold a UCI hand.
    QList<int> uciStarts() const
    {
        QList<int> starts;
        qsizetype most = (m_rows.size() + 1) / 2;
        for (int start = 0; start + uciColumns <= m_columns && !m_deck.isDice(); ++start) {
            const auto fits = std::ranges::count_if(
                m_rows, [&](const Cells& row) { return bool(parseUciCells(row, columnsFrom(start))); });
            if (fits < most || isIdColumn(start))
                continue;
            if (fits > std::exchange(most, fits))
                starts.clear();
            starts << start;
        }
        if (starts.size() > 1 && !m_header.isEmpty())
            starts.removeIf(
                [&](int start) { return !heading(start).endsWith('1') || heading(start - 1).endsWith('1'); });
        return starts;
    }

    /// The columns that the header calls S1, C1, … C5, in whatever order they stand; empty if it does not.
    QList<int> namedUciColumns() const
    {
        QList<int> columns;
        for (int i = 0; i < uciColumns; ++i)
            for (int column = 0; column < m_columns; ++column)
                if (heading(column) == (i % 2 == 0 ? "s" : "c") + QString::number(i / 2 + 1))
                    columns << column;
        const auto fits = [&](const Cells& row) { return bool(parseUciCells(row, columns)); };
        return columns.size() == uciColumns && std::ranges::any_of(m_rows, fits) ? columns : QList<int>();
    }

    int labelColumn(const QList<int>& uci) const
    {
        static const QStringList names{"label",    "class",      "category",  "answer", "result",
                                       "type",     "target",     "y",         "hand",   "pokerhand",
                                       "handtype", "prediction", "predicted", "output"};
        static const QStringList surely{"label", "category", "prediction", "predicted"};
        const auto isNumber = [](QStringView cell) { return wholeNumber(cell) >= 0; };
        const auto isCard = [&](int column) {
            return !uci.isEmpty() ? uci.contains(column) : mostly(column, [](QStringView cell) {
                return isCardNotation(cell) && wholeNumber(cell) < 0;
            });
        };
        const auto isNamed = [&](QStringView cell) { return m_labels.isName(cell.toString()); };
        const auto isClass = [](QStringView cell) {
            return wholeNumber(cell) >= 0 && wholeNumber(cell) <= 9;
        };
        for (const QString& name : names)
            for (int column = 0; column < m_columns; ++column)
                if (heading(column) == name && !isCard(column) &&
                    (mostly(column, isNamed) || (surely.contains(name) && !mostly(column, isNumber)) ||
                     (mostly(column, isClass) && !isIdColumn(column) && !m_deck.isDice())))
                    return column;
        for (int column = 0; column < m_columns; ++column)
            if (mostly(column, isNamed) && (!uci.isEmpty() || !m_header.isEmpty() || !anyIsCards(column)))
                return column;
        const int after = uci.isEmpty() ? -1 : std::ranges::max(uci) + 1;
        return mostly(after, isClass) && !isIdColumn(after) && !isNamedAside(after) ? after : -1;
    }

    /// Columns in which no row holds a card or a label: ids, names, dates, notes.
    QList<int> ignoredColumns() const
    {
        QList<int> ignored;
        for (int column = 0; column < m_columns; ++column)
            if (isIdColumn(column) || isExtra(column) || isNamedAside(column))
                ignored << column;
        return ignored.size() < m_columns ? ignored : QList<int>();
    }

private:
    QString heading(int column) const { return nameKey(m_header.value(column).toString()); }

    template <class Test>
    bool mostly(int column, Test test) const
    {
        int balance = 0;
        for (const Cells& row : m_rows)
            if (!row.value(column).isEmpty())
                balance += test(row[column]) ? 1 : -1;
        return balance > 0;
    }

    /// In a file of hands of different sizes, a label moves with the length of its row.
    bool anyIsCards(int column) const
    {
        return std::ranges::any_of(m_rows,
                                   [&](const Cells& row) { return isCards(row.value(column).toString()); });
    }

    bool isIdColumn(int column) const
    {
        static const QStringList names{"id",    "#",      "no",   "nr",   "n",       "row",
                                       "index", "number", "deal", "roll", "unnamed0"};
        int rising = 0;
        while (rising + 1 < m_rows.size() && wholeNumber(m_rows[rising].value(column)) >= 0 &&
               wholeNumber(m_rows[rising + 1].value(column)) == wholeNumber(m_rows[rising].value(column)) + 1)
            ++rising;
        const bool numbers =
            mostly(column, [](QStringView cell) { return wholeNumber(cell) >= 0 && cell.size() < 5; });
        return m_columns > 1 && ((numbers && names.contains(heading(column))) || rising >= Deck::maxFaces);
    }

    /// Whatever its cells look like: initials can spell a card, and a total can spell dice.
    bool isNamedAside(int column) const
    {
        static const QStringList names{"name", "student", "player", "group", "team",   "total",
                                       "sum",  "score",   "note",   "notes", "comment"};
        const auto isNamed = [&](QStringView cell) { return m_labels.isName(cell.toString()); };
        return names.contains(heading(column)) || (!m_header.isEmpty() && mostly(column, isNamed));
    }

    bool isExtra(int column) const
    {
        const auto isUseful = [&](const Cells& row) {
            const QStringView cell = row.value(column);
            if (m_labels.isName(cell.toString()))
                return true;
            // A rank and its suit may have a column each.
            if (!m_deck.isDice() && isLineOfRanks(cell))
                return isLineOfSuits(row.value(column + 1)) || isLineOfSuits(row.value(column - 1));
            // A card that this deck lacks is a fault to report, not a note to leave aside.
            const Deck anyCard =
                m_deck.isDice() ? Deck::dice(Deck::maxFaces) : Deck(Deck::allRanks, 4, Deck::maxJokers, 0);
            return isLineOfSuits(cell) || (!cell.isEmpty() && parseCards(cell, anyCard, {true}));
        };
        // With few rows, a column of one short mistyped card must not pass for a note.
        const auto isShort = [](QStringView cell) { return cell.size() <= 3 && wholeNumber(cell) < 0; };
        const bool doubtful = m_header.isEmpty() && m_rows.size() < 5 && mostly(column, isShort);
        const auto filled =
            std::ranges::count_if(m_rows, [&](const Cells& row) { return !row.value(column).isEmpty(); });
        return !doubtful && (filled > 1 || m_rows.size() == 1 || !heading(column).isEmpty()) &&
               4 * std::ranges::count_if(m_rows, isUseful) < filled;
    }

    Cells m_header;
    const Deck& m_deck;
    Labels& m_labels;
    QList<Cells> m_rows;
    int m_columns = 0;
};

/// Stops at a first line that is plainly a hand, so that someone who types gets an answer at once.
QList<Line> readSample(LineReader& lines, const Deck& deck)
{
    QList<Line> sample;
    while (sample.size() < sampleSize) {
        const std::optional<Line> line = lines.next();
        if (!line)
            break;
        sample << *line;
        const bool plain = sample.size() == 1 && detectSeparator(sample).isNull();
        if (plain &&
            (parseCards(line->text, deck, {true}) ||
             (isLineOfRanks(line->text) && line->text.count(' ') < 7)) &&
            !isDateLike(line->text))
            break;
    }
    return sample;
}

} // namespace

QStringList handFormatNames()
{
    return {"auto", "text", "uci", "uci-id"};
}

Result<FileLayout> detectLayout(LineReader& lines, const Deck& deck, Labels& labels, HandFormat format)
{
    QList<Line> rows = readSample(lines, deck);
    FileLayout layout;
    QString header;
    qsizetype first = 0;
    while (first < rows.size() && !rows[first].tooLong &&
           isHeading(rows[first].text, rows.value(first + 1).text, labels))
        ++first;
    // With no hand at all, each line is reported as what it is: not a hand.
    for (; first > 0 && first < rows.size(); --first) {
        layout.headingLines << rows.first().number;
        header = rows.takeFirst().text;
    }
    lines.putBack(rows);

    layout.separator = detectSeparator(rows);
    const QChar numberSeparator = layout.separator.isNull() ? u' ' : layout.separator;
    if (splitCells(header, numberSeparator).size() < 2 || layout.separator.isNull())
        header.clear();
    const Detector numbers(rows, header, numberSeparator, deck, labels);
    QList<int> starts = format == HandFormat::Auto ? numbers.uciStarts() : QList<int>();
    if (format >= HandFormat::Uci)
        starts = {format == HandFormat::Uci ? 0 : 1};
    if (format == HandFormat::Auto)
        layout.uci = numbers.namedUciColumns();
    if (layout.uci.isEmpty() && starts.size() > 1)
        return Error{
            .message = Text::tr(
                "the first column could be an id or a suit; choose the format uci (no id) or uci-id"),
            .line = rows.first().number};
    if (layout.uci.isEmpty() && !starts.isEmpty())
        layout.uci = columnsFrom(starts.first());
    if (!layout.uci.isEmpty()) {
        layout.separator = numberSeparator;
        layout.labelColumn = numbers.labelColumn(layout.uci);
        for (int column = 0; column < numbers.columns(); ++column)
            if (column != layout.labelColumn && !layout.uci.contains(column))
                layout.ignoredColumns << column;
    } else if (!layout.separator.isNull()) {
        layout.labelColumn = numbers.labelColumn({});
        layout.ignoredColumns = numbers.ignoredColumns();
        layout.ignoredColumns.removeAll(layout.labelColumn);
    }
    return layout;
}

QString FileLayout::describe(bool sawTwoLineForm) const
{
    const auto numbers = [](const auto& values, int offset) {
        QStringList texts;
        for (const auto value : values)
            texts << QString::number(value + offset);
        return texts.join(", ");
    };
    const QHash<QChar, QString> separators{{u',', Text::tr("parted by commas")},
                                           {u';', Text::tr("parted by semicolons")},
                                           {u'\t', Text::tr("parted by tabs")},
                                           {u'|', Text::tr("parted by bars")}};
    QStringList parts{!uci.isEmpty()   ? Text::tr("UCI form: suit and rank as numbers")
                      : sawTwoLineForm ? Text::tr("two-line form: ranks, then suits")
                                       : Text::tr("a hand a line")};
    if (separators.contains(separator))
        parts << separators[separator];
    if (labelColumn >= 0)
        parts << Text::tr("labels in column %1").arg(labelColumn + 1);
    if (!ignoredColumns.isEmpty())
        parts << Text::tr("columns left aside: %1").arg(numbers(ignoredColumns, 1));
    if (!headingLines.isEmpty())
        parts << Text::tr("lines taken for a title or header: %1").arg(numbers(headingLines, 0));
    return parts.join("; ");
}

} // namespace handlab
