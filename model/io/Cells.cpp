#include "io/Cells.h"

#include <cmath>

namespace handlab {

Cells splitCells(QStringView line, QChar separator, bool* endsInQuote)
{
    Cells cells;
    bool quoted = false;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= line.size() && !line.isEmpty(); ++at) {
        // Only a cell that begins with a quote has quoting; elsewhere it may be an inch sign.
        if (at < line.size() && line[at] == u'"' &&
            line.sliced(start, at + 1 - start).trimmed().front() == u'"')
            quoted = !quoted;
        if (at < line.size() && (quoted || line[at] != separator))
            continue;
        QStringView cell = line.sliced(start, at - start).trimmed();
        if (cell.size() >= 2 && cell.front() == u'"' && cell.back() == u'"')
            cell = cell.sliced(1, cell.size() - 2).trimmed();
        if (!cell.isEmpty() || separator != u' ')
            cells.append(cell);
        start = at + 1;
    }
    if (endsInQuote != nullptr)
        *endsInQuote = quoted;
    return cells;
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
        value = std::min(10 * value + digit.digitValue(), large);
    }
    return cell.isEmpty() ? -1 : value;
}

Result<Hand> parseUciCells(const Cells& cells, const QList<int>& columns)
{
    constexpr std::array suits{Suit::Hearts, Suit::Spades, Suit::Diamonds, Suit::Clubs};
    if (cells.size() <= std::ranges::max(columns))
        return Error{Text::tr("ten numbers are due, suit and rank of five cards, but the row is shorter")};
    Hand hand;
    for (int i = 0; i < uciColumns; i += 2) {
        const int column = columns[i];
        const int rankColumn = columns[i + 1];
        const int suit = wholeNumber(cells[column]);
        const int rank = wholeNumber(cells[rankColumn]);
        if (suit < 1 || suit > 4)
            return Error{Text::tr("cell %1: “%2” is no suit from 1 to 4").arg(column + 1).arg(cells[column])};
        if (rank < 1 || rank > 13)
            return Error{
                Text::tr("cell %1: “%2” is no rank from 1 to 13").arg(rankColumn + 1).arg(cells[rankColumn])};
        hand.add({rank == 1 ? Rank::ace() : Rank(rank), suits[suit - 1]});
    }
    return hand;
}

} // namespace handlab
