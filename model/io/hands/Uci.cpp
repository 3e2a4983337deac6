#include "io/hands/Uci.h"

#include "rules/RuleSet.h"

#include <numeric>

namespace handlab {

Result<Hand> parseUciCells(const Cells& cells, const QList<int>& columns)
{
    constexpr std::array suits{Suit::Hearts, Suit::Spades, Suit::Diamonds, Suit::Clubs};
    if (cells.size() <= std::ranges::max(columns))
        return Error{
            Text::tr("ten numbers are expected, the suit and rank of five cards, but the row is shorter")};
    Hand hand;
    for (int i = 0; i < uciColumns; i += 2) {
        const int column = columns[i];
        const int rankColumn = columns[i + 1];
        const int suit = wholeNumber(cells[column]);
        const int rank = wholeNumber(cells[rankColumn]);
        if (suit < 1 || suit > 4)
            return Error{
                Text::tr("cell %1: “%2” is not a suit from 1 to 4").arg(column + 1).arg(cells[column])};
        if (rank < 1 || rank > 13)
            return Error{Text::tr("cell %1: “%2” is not a rank from 1 to 13")
                             .arg(rankColumn + 1)
                             .arg(cells[rankColumn])};
        hand.add({rank == 1 ? Rank::ace() : Rank(rank), suits[suit - 1]});
    }
    return hand;
}

QList<int> uciColumnsFrom(int start)
{
    QList<int> columns(uciColumns);
    std::iota(columns.begin(), columns.end(), start);
    return columns;
}

QList<int> uciColumnsNamed(const QStringList& headings)
{
    QList<int> columns;
    for (int i = 0; i < uciColumns; ++i) {
        const auto card = QString::number(i / 2 + 1);
        const QStringList names = i % 2 == 0 ? QStringList{'s' + card, "suit" + card}
                                             : QStringList{'c' + card, 'r' + card, "rank" + card};
        for (int column = 0; column < headings.size(); ++column)
            if (names.contains(nameKey(headings[column])))
                columns << column;
    }
    return columns.size() == uciColumns ? columns : QList<int>();
}

QList<int> uciStarts(const QList<Cells>& rows)
{
    QList<int> starts;
    qsizetype most = std::max<qsizetype>((rows.size() + 1) / 2, 1);
    const auto hasRoom = [&](int start) {
        return std::ranges::any_of(rows, [&](const Cells& row) { return start + uciColumns <= row.size(); });
    };
    for (int start = 0; hasRoom(start); ++start) {
        const QList<int> columns = uciColumnsFrom(start);
        const auto fits =
            std::ranges::count_if(rows, [&](const Cells& row) { return bool(parseUciCells(row, columns)); });
        if (fits < most)
            continue;
        if (fits > std::exchange(most, fits))
            starts.clear();
        starts << start;
    }
    return starts;
}

} // namespace handlab
