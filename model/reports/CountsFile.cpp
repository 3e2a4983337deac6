#include "reports/CountsFile.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "io/hands/FileLayout.h"
#include "io/notation/Headings.h"
#include "io/text/Cells.h"
#include <map>

namespace handlab {
namespace {

struct CountRow {
    qint64 line = 0;
    QStringList cells;
};
using CountRows = QList<CountRow>;

Error errorIn(const CountRow& row, const QString& message)
{
    return {message, -1, 0, row.line};
}

bool headsCounts(const QString& heading)
{
    static const QRegularExpression word(
        R"(^(counts?|observed|frequency|freq|tally|tallies|times|hands|rolls|n|conteggio|frequenza|osservat[ei]|volte|mani|lanci)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return heading.contains(word) && !heading.contains('[') && !heading.contains('(');
}

/// Without a separator, the count is what follows the last space, colon or equals sign.
QStringList cellsOf(const QString& text, QChar separator, int names)
{
    static const QRegularExpression spaced(R"(^(.*?\S)\s*[\s:=]\s*(\d[\d.,']*)$)");
    QStringList cells;
    if (!separator.isNull()) {
        for (const QStringView cell : splitCells(text, QStringView(&separator, 1)))
            cells << textOfCell(cell);
    } else {
        cells << text.trimmed();
        for (QRegularExpressionMatch match;
             cells.size() <= names && (match = spaced.match(cells[0])).hasMatch();)
            cells = QStringList{match.captured(1), match.captured(2)} + cells.mid(1);
    }
    return cells;
}

/// The last two rows, values above counts, as a row for each column.
CountRows turned(const CountRows& rows)
{
    CountRows result;
    const auto isWide = [](const CountRow& row) { return row.cells.size() - row.cells.count(QString()) > 1; };
    if (rows.size() < 2 || !isWide(rows[rows.size() - 2]) ||
        std::ranges::any_of(rows.first(rows.size() - 2), isWide))
        return result;
    const CountRow& values = rows[rows.size() - 2];
    for (qsizetype at = 0; at < std::max(values.cells.size(), rows.last().cells.size()); ++at)
        result << CountRow{rows.last().line, {values.cells.value(at), rows.last().cells.value(at)}};
    return result;
}

class CountsReader {
public:
    CountsReader(const Request& request, ValueReader& values)
        : m_request(request), m_values(values), m_names(static_cast<int>(request.quantities.size()))
    {
    }

    Result<CountsFile> read(const CountRows& rows)
    {
        for (const CountRow& row : rows)
            if (const Problem problem = take(row))
                return *problem;
        if (m_counts.empty())
            return Error{Text::tr("no row has a value of `%1` and then its count")
                             .arg(m_request.quantities[0].text())};
        CountsFile file{{{}, m_total, m_total}, {}};
        for (const auto& [values, count] : m_counts)
            if (count > 0)
                file.sample.cells.push_back({values, count});
        if (m_skipped.count() > 0)
            file.notes << Text::tr("lines taken for a title or header: %1").arg(m_skipped.text());
        if (m_repeated.count() > 0)
            file.notes
                << Text::tr("lines added to an earlier one of the same value: %1").arg(m_repeated.text());
        return file;
    }

    /// How far it came.
    int rowsRead() const { return m_rowsRead; }

private:
    Problem take(const CountRow& row)
    {
        const QStringList& cells = row.cells;
        if (cells.count(QString()) == cells.size())
            return {};
        Values values{};
        int known = 0;
        for (; known < m_names; ++known) {
            const auto value = m_values.read(m_request.quantities[known], cells.value(known));
            if (!value)
                break;
            values[known] = *value;
        }
        const QString figure = cells.value(m_column < 0 ? m_names : m_column);
        const auto count = CountsFile::parseCount(figure);
        const bool isTotal = known == 0 && isTotalWord(cells[0].section(' ', 0, 0).remove(':'));
        if (isTotal && count && !m_counts.empty())
            return figure.isEmpty() || *count == m_total
                       ? Problem()
                       : errorIn(row, Text::tr("the total is %1, but the counts above it add up to %2")
                                          .arg(formatCount(*count), formatCount(m_total)));
        if (known < m_names && m_counts.empty() && (figure.isEmpty() || !figure[0].isDigit())) {
            const auto heading = std::ranges::find_if(
                cells.begin() + std::min<qsizetype>(m_names, cells.size()), cells.end(), headsCounts);
            m_column = heading == cells.end() ? -1 : static_cast<int>(heading - cells.begin());
            m_skipped.add(row.line);
            return {};
        }
        if (known < m_names)
            return errorIn(row, Text::tr("“%1” is not a value of `%2`")
                                    .arg(printable(cells.value(known)), m_request.quantities[known].text()));
        if (!count)
            return errorIn(row, count.error().message);
        const auto isNumber = [](const QString& cell) {
            return !cell.isEmpty() && cell[0].isDigit() && !cell.endsWith('%');
        };
        if (m_column < 0 && std::ranges::any_of(cells.mid(m_names + 1), isNumber))
            return errorIn(
                row, Text::tr("several numbers could be the count: give its column the heading “count”"));
        m_hasCounts = m_hasCounts || !figure.isEmpty();
        if (cells.size() <= m_names && !m_hasCounts)
            return errorIn(row, Text::tr("a row needs a value and then its count"));
        if (m_counts.contains(values))
            m_repeated.add(row.line);
        m_counts[values] += *count;
        m_total += *count;
        ++m_rowsRead;
        return m_total > CountsFile::mostHands ? errorIn(row, Text::tr("past the limit of 10^12 hands"))
                                               : Problem();
    }

    const Request& m_request;
    ValueReader& m_values;
    int m_names;
    int m_column = -1; ///< Of the counts, where a heading names it.
    std::map<Values, Count> m_counts;
    Count m_total = 0;
    int m_rowsRead = 0;
    bool m_hasCounts = false;
    LineList m_skipped;
    LineList m_repeated;
};

} // namespace

std::optional<Value> ValueReader::read(const Quantity& quantity, const QString& text)
{
    const Quantity::Node& root = quantity.root();
    const QString key = nameKey(text);
    if (root.is("category")) {
        if (const Category category = m_ruleSet.find(text))
            return *category;
        if (key == nameKey(m_ruleSet.keyOf({})) || key == nameKey(m_ruleSet.nameOf({})))
            return noCategory;
        if (!m_labels)
            m_labels.emplace(m_ruleSet);
        return m_labels->isName(text) ? std::optional(m_labels->claimOf(text).category.value_or(noCategory))
                                      : std::nullopt;
    }
    if (root.gives() == Term::Name)
        return root.term->read(root.argument, text);
    if (root.gives() == Term::Truth) {
        const qsizetype word = QStringList{"0",
                                           "1",
                                           "no",
                                           "yes",
                                           "false",
                                           "true",
                                           "falso",
                                           "vero",
                                           nameKey(Text::tr("No")),
                                           nameKey(Text::tr("Yes"))}
                                   .indexOf(key);
        return word < 0 ? std::nullopt : std::optional<Value>(word % 2);
    }
    if (root.gives() == Term::Height)
        for (const Rank rank : m_ruleSet.deck.ranks())
            if (key == nameKey(symbolOf(rank)) || key == nameKey(nameOf(rank)) ||
                key == nameKey(QString::number(rank.height()) + labelOf(rank)))
                return rank.height();
    static const QRegularExpression number(R"(^[-+]?\d{1,18}(?=([.,]0{1,2})?$))");
    const QRegularExpressionMatch match = number.match(QString(text).replace(u'−', u'-'));
    return match.hasMatch() ? std::optional<Value>(match.captured().toLongLong()) : std::nullopt;
}

Result<Count> CountsFile::parseCount(const QString& text)
{
    static const QRegularExpression doubtful(R"(^\d{1,3}\.000$)");
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([,.'\s\x{a0}\x{202f}])\d{3}(\1\d{3})*$)");
    static const QRegularExpression whole(R"(^(\d{1,13})([.,]0+)?$)");
    if (text.contains(doubtful))
        return Error{Text::tr("%1 could be %2 or %3: write it without the point")
                         .arg(text, text.section('.', 0, 0), QString(text).remove('.'))};
    const QString digits =
        text.contains(grouped) ? QString(text).remove(grouped.match(text).captured(1)) : text;
    const QRegularExpressionMatch match = whole.match(digits);
    if (!text.isEmpty() && !match.hasMatch())
        return Error{Text::tr("“%1” is not a count: a whole number, 0 or more").arg(printable(text))};
    return Count{match.captured(1).toLongLong()};
}

Result<CountsFile> CountsFile::read(LineReader& lines, const RuleSet& ruleSet, const Request& request)
{
    QList<Line> texts;
    while (const std::optional<Line> line = nextRow(lines, cellSeparators)) {
        if (line->tooLong || texts.size() == mostLines)
            return Error{Text::tr("past the limit of %1 lines of 4 KiB for a table of counts")
                             .arg(formatCount(mostLines)),
                         -1, 0, line->number};
        if (!line->text.startsWith('#') && !line->text.startsWith("//"))
            texts << *line;
    }
    if (lines.failure())
        return *lines.failure();

    // The first way that reads all of it is taken. Failing that, the one that came furthest has the error.
    ValueReader values(ruleSet);
    std::optional<std::pair<int, Error>> furthest;
    for (const QChar separator : cellSeparators.toString() + QChar()) {
        const auto hasIt = [separator](const Line& line) { return line.text.contains(separator); };
        if (!separator.isNull() && std::ranges::none_of(texts, hasIt))
            continue;
        CountRows rows;
        for (const Line& line : texts)
            rows << CountRow{line.number,
                             cellsOf(line.text, separator, static_cast<int>(request.quantities.size()))};
        while (!rows.isEmpty() && std::ranges::all_of(rows, [](const CountRow& row) {
            return row.cells.size() > 1 && row.cells[0].isEmpty();
        }))
            for (CountRow& row : rows)
                row.cells.removeFirst();
        for (const bool isTurned : {false, true}) {
            CountsReader reader(request, values);
            auto file = reader.read(isTurned ? turned(rows) : rows);
            if (file && isTurned)
                file->notes = {Text::tr("the values stand in one line, and their counts in the next")};
            if (file)
                return file;
            if (!furthest || reader.rowsRead() > furthest->first)
                furthest = {reader.rowsRead(), file.error()};
        }
    }
    return furthest->second;
}

} // namespace handlab
