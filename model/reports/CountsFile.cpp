#include "reports/CountsFile.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "io/hands/FileLayout.h"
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

/// How surely a heading is that of the counts; 0 where it is not.
int weightAsCounts(const QString& heading)
{
    const auto has = [words = heading.section(" where ", 0, 0)](const char* pattern) {
        return words.contains(QRegularExpression(QString(R"(\b(%1)\b(?![\[(]))").arg(pattern),
                                                 QRegularExpression::CaseInsensitiveOption));
    };
    if (heading.section(" where ", 0, 0).contains('%') ||
        has("expected|attes[aeio]|relativ[ae]|percent\\w*|probabil\\w*|share|cumul\\w*"))
        return 0;
    const std::array surestLast{"tally|tallies",
                                "frequency|freq|frequenza|times|volte|hands|mani|rolls|lanci",
                                "counts?|conteggio?|n|absolute|assoluta", "observed|osservat[aeio]"};
    return static_cast<int>(std::find_if(surestLast.rbegin(), surestLast.rend(), has).base() -
                            surestLast.begin());
}

bool hasDigit(const QString& text)
{
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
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
            file.notes << Text::tr("title or header lines: %1").arg(m_skipped.text());
        if (m_repeated.count() > 0)
            file.notes
                << Text::tr("lines added to an earlier one of the same value: %1").arg(m_repeated.text());
        return file;
    }

    /// How far it came.
    int rowsRead() const { return m_rowsRead; }

private:
    /// The cells of the values and then that of the count, or why that cannot be told.
    Result<QStringList> partsOf(QStringList cells)
    {
        if (m_countColumns.isEmpty()) {
            const qsizetype given = std::min<qsizetype>(cells.size(), m_names + 1);
            cells.removeAll(QString());
            const auto isNumber = [](const QString& cell) {
                return cell[0].isDigit() && !cell.endsWith('%');
            };
            if (std::ranges::any_of(cells.mid(m_names + 1), isNumber) || (m_names > 1 && !m_header.isEmpty()))
                return Error{
                    Text::tr("several numbers could be the count: give its column the heading “count”")};
            cells.resize(given);
            return cells;
        }
        if (m_countColumns.size() > 1)
            return Error{Text::tr("“%1” and “%2” could both head the counts: leave one column out")
                             .arg(m_header[m_countColumns[0]], m_header[m_countColumns[1]])};
        if (cells.size() - cells.mid(m_header.size()).count(QString()) > m_header.size())
            return Error{
                Text::tr("this row has more cells than the header; a count with a comma in it needs quotes")};
        QStringList parts;
        for (const int column : m_valueColumns)
            if (m_valueColumns.size() == m_names ||
                m_values.read(m_request.quantities[0], cells.value(column)))
                parts << cells.value(column);
        if (parts.size() > m_names)
            return Error{Text::tr("several columns could be the value: give its column the heading “value”")};
        parts.resize(m_names, cells[0]);
        return parts << cells.value(m_countColumns[0]);
    }

    void takeHeader(const QStringList& cells)
    {
        m_header = cells;
        m_valueColumns.clear();
        m_countColumns.clear();
        for (int which = 0; which < m_names; ++which) {
            const QStringList names{nameKey(m_request.quantities[which].text()),
                                    which == 0 ? "value" : "across", which == 0 ? "valore" : "across"};
            const auto named = std::ranges::find_if(
                cells, [&names](const QString& cell) { return names.contains(nameKey(cell)); });
            if (named != cells.end())
                m_valueColumns << static_cast<int>(named - cells.begin());
        }
        int surest = 1;
        for (int column = 0; column < cells.size(); ++column) {
            const int weight = m_valueColumns.contains(column) ? 0 : weightAsCounts(cells[column]);
            if (weight > surest)
                m_countColumns.clear();
            if (weight >= surest)
                m_countColumns << column;
            surest = std::max(surest, weight);
        }
        if (m_valueColumns.size() == m_names || m_countColumns.isEmpty())
            return;
        // Then they stand before the count, unless that comes first.
        m_valueColumns.clear();
        for (int column = 0; column < (m_countColumns[0] < m_names ? cells.size() : m_countColumns[0]);
             ++column)
            if (column != m_countColumns[0])
                m_valueColumns << column;
    }

    /// Whether the row can be passed over with no count lost.
    bool isText(const QStringList& cells)
    {
        static const QRegularExpression beforeFigure(R"(^\s*(-?\d+\b|[^\d:;,=\t]*))");
        static const QRegularExpression credit(R"(^(source|fonte|not[ae])\b)",
                                               QRegularExpression::CaseInsensitiveOption);
        const QString whole = cells.join(' ').trimmed();
        const auto isValue = [this](const QString& cell) {
            return m_values.read(m_request.quantities[0], cell.trimmed()).has_value();
        };
        const auto isCount = [](const QString& cell) {
            return !cell.isEmpty() && CountsFile::parseCount(cell);
        };
        if (std::ranges::any_of(cells, isValue) ||
            (hasDigit(whole) && isValue(beforeFigure.match(whole).captured())))
            return false;
        return whole.contains(credit) ||
               (m_counts.empty() ? std::ranges::none_of(cells, isCount) : !hasDigit(whole));
    }

    Problem take(const CountRow& row)
    {
        static const QRegularExpression total(R"(^$|\b(totals?|totale|sum|somma)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
        const qsizetype filled = row.cells.size() - row.cells.count(QString());
        if (filled == 0)
            return {};
        if (isText(row.cells)) {
            if (m_counts.empty() && filled > 1)
                takeHeader(row.cells);
            m_skipped.add(row.line);
            return {};
        }
        const bool isUnlabelled = m_countColumns.isEmpty() && filled == 1 && row.cells[0].isEmpty();
        const auto parts =
            isUnlabelled ? QStringList(m_names, QString()) << row.cells.join(QString()) : partsOf(row.cells);
        if (!parts)
            return errorIn(row, parts.error().message);
        const auto count = CountsFile::parseCount(parts->value(m_names));
        Values values{};
        for (int which = 0; which < m_names; ++which) {
            const auto value = m_values.read(m_request.quantities[which], parts->value(which));
            if (!value && which == 0 && count && !m_counts.empty() && parts->first().contains(total))
                return *count == m_total
                           ? Problem()
                           : errorIn(row, Text::tr("the total is %1, but the counts above it add up to %2")
                                              .arg(formatCount(*count), formatCount(m_total)));
            if (!value)
                return errorIn(row,
                               Text::tr("“%1” is not a value of `%2`")
                                   .arg(printable(parts->value(which)), m_request.quantities[which].text()));
            values[which] = *value;
        }
        if (!count)
            return errorIn(row, count.error().message);
        if (parts->size() <= m_names && m_counts.empty())
            return errorIn(row, Text::tr("a row needs a value and then its count"));
        if (m_counts.contains(values))
            m_repeated.add(row.line);
        m_counts[values] += *count;
        m_total += *count;
        ++m_rowsRead;
        return m_total > CountsFile::mostHands ? errorIn(row, Text::tr("over the limit of 10^12 hands"))
                                               : Problem();
    }

    const Request& m_request;
    ValueReader& m_values;
    int m_names;
    QStringList m_header;
    QList<int> m_valueColumns; ///< Those that may be, as is the next.
    QList<int> m_countColumns;
    std::map<Values, Count> m_counts;
    Count m_total = 0;
    int m_rowsRead = 0;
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
        // "Pair 1" is the start of "Pair 1 024", and no pair of aces.
        return m_labels->isName(text) && !text.back().isDigit()
                   ? std::optional(m_labels->claimOf(text).category.value_or(noCategory))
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
                                           "no",
                                           "sì",
                                           "no",
                                           "si",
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
            return Error{Text::tr("over the limit of %1 lines of 4 KiB for a table of counts")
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
