#include "io/text/Cells.h"

#include <cmath>

namespace handlab {
namespace {

/// How far a quoted cell may reach over line ends.
constexpr qsizetype maxRowLength = 1 << 16;

bool isAmong(QChar letter, QStringView separators)
{
    return std::ranges::find(separators, letter) != separators.end();
}

qsizetype skipSpaces(QStringView row, qsizetype at, QStringView separators)
{
    while (at < row.size() && row[at] == u' ' && !isAmong(u' ', separators))
        ++at;
    return at;
}

/// The first quote from there on that is not doubled, or -1.
qsizetype closingQuote(QStringView row, qsizetype from)
{
    qsizetype at = row.indexOf(u'"', from);
    while (at >= 0 && at + 1 < row.size() && row[at + 1] == u'"')
        at = row.indexOf(u'"', at + 2);
    return at;
}

bool endsCell(QStringView row, qsizetype quote, QStringView separators)
{
    const qsizetype after = skipSpaces(row, quote + 1, separators);
    return after == row.size() || isAmong(row[after], separators);
}

/// Appends the cells, and says whether the row ends within a quoted one.
bool split(QStringView row, QStringView separators, Cells& cells)
{
    const bool byBlanks = separators == u" ";
    bool open = false;
    for (qsizetype start = 0; start <= row.size();) {
        const qsizetype first = skipSpaces(row, start, separators);
        const bool hasQuote = first < row.size() && row[first] == u'"';
        const qsizetype quote = hasQuote ? closingQuote(row, first + 1) : -1;
        const bool quoted = quote >= 0 && endsCell(row, quote, separators);
        open = open || (hasQuote && quote < 0);
        qsizetype end = quoted ? quote : first;
        while (end < row.size() && !isAmong(row[end], separators))
            ++end;
        const QStringView cell =
            quoted ? row.sliced(first + 1, quote - first - 1) : row.sliced(first, end - first);
        if (quoted || !byBlanks || !cell.isEmpty())
            cells.append(cell.trimmed());
        start = end + 1;
    }
    return open;
}

bool endsInQuote(QStringView row, QStringView separators)
{
    Cells cells;
    return row.contains(u'"') && split(row, separators, cells);
}

/// Adds the lines up to the one that closes the row's last quoted cell, if one does.
void joinQuotedLines(LineReader& lines, QStringView separators, Line& row, QList<Line>* taken)
{
    QList<Line> more;
    QString joined = row.text;
    while (joined.size() < maxRowLength) {
        const std::optional<Line> next = lines.next();
        if (!next)
            break;
        more << *next;
        joined += u'\n' + next->text;
        const qsizetype quote = closingQuote(next->text, 0);
        if (next->tooLong || (quote >= 0 && !endsCell(next->text, quote, separators)))
            break;
        if (quote >= 0 && !endsInQuote(QStringView(next->text).sliced(quote + 1), separators)) {
            row.text = joined;
            if (taken != nullptr)
                *taken << more;
            return;
        }
    }
    lines.putBack(more);
}

} // namespace

std::optional<Line> nextRow(LineReader& lines, QStringView separators, QList<Line>* taken)
{
    while (std::optional<Line> row = lines.next()) {
        if (!row->tooLong && endsInQuote(row->text, separators)) {
            if (taken != nullptr)
                *taken << *row;
            joinQuotedLines(lines, separators, *row, taken);
        } else if (taken != nullptr && !row->isBlank()) {
            *taken << *row;
        }
        if (!row->isBlank())
            return row;
    }
    return {};
}

Cells splitCells(QStringView row, QStringView separators)
{
    Cells cells;
    if (!row.isEmpty())
        split(row, separators, cells);
    return cells;
}

QString textOfCell(QStringView cell)
{
    QString text = cell.toString();
    return cell.contains(u'"') ? text.replace(QLatin1String(R"("")"), QLatin1String(R"(")")) : text;
}

int wholeNumber(QStringView cell)
{
    constexpr int large = 100'000'000;
    int value = 0;
    for (const QChar digit : cell) {
        if (!digit.isDigit()) {
            const double number = cell.front().isDigit() ? cell.toString().replace(',', '.').toDouble() : 0;
            const bool zero = cell.startsWith(u"0.0") || cell.startsWith(u"0,0");
            return number == std::floor(number) && number < large && (number > 0 || zero)
                       ? static_cast<int>(number)
                       : -1;
        }
        value = std::min(10 * value + (digit <= u'9' ? digit.unicode() - u'0' : digit.digitValue()), large);
    }
    return cell.isEmpty() ? -1 : value;
}

} // namespace handlab
