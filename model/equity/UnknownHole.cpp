#include "equity/UnknownHole.h"

#include <numeric>

namespace handlab {
namespace {

constexpr Multisets::Id firstBoard = Multisets::first(Hand::playing);

} // namespace

UnknownHole::UnknownHole(const CompiledRules& rules, const Stock& stock, const SplitHand& board, int draws,
                         const Hand& known)
    : m_bySuit(rules.bySuit(0).strength.data()), m_ranks(stock.naturals.ranks),
      m_knownRank(known.empty() ? -1 : rules.deck().indexOf(known[0].rank())),
      m_boards(Multisets::first(Hand::playing + 1) - firstBoard)
{
    const Multisets& sets = Multisets::instance();
    const Strength* const byRanks = rules.byRanks(0).strength.data();
    using State = std::pair<Multisets::Id, Row>;
    State start(board.ranks, {});
    std::ranges::copy(stock.naturals.cards, start.second.begin());
    const auto step = [&](State state, int rank) {
        return --state.second[rank], State(sets.add(state.first, rank), state.second);
    };
    stock.naturals.draw(draws, start, step, [&](const State& state, Count) {
        Ranks& ranks = m_boards[state.first - firstBoard];
        ranks.left = state.second;
        for (int first = 0; first < m_ranks; ++first) {
            const Multisets::Id* const whole = sets.successors(sets.add(state.first, first));
            for (int second = 0; second < m_ranks; ++second)
                ranks.strength[first][second] = static_cast<std::int32_t>(byRanks[whole[second]].value());
        }
    });
}

// The unknown cards fall into kinds: a rank, of the board's long suit or not.
UnknownHole::Standing UnknownHole::against(std::uint32_t lead, Multisets::Id board, unsigned held,
                                           unsigned suited) const
{
    const Ranks& ranks = m_boards[board - firstBoard];
    const auto bar = static_cast<std::int32_t>(lead);
    const auto flushWith = [&](unsigned mask) { return static_cast<std::int32_t>(m_bySuit[mask].value()); };
    Row others = ranks.left;
    for (unsigned left = suited; left != 0; left &= left - 1)
        --others[std::countr_zero(left)];
    const int otherCount = std::accumulate(others.begin(), others.end(), 0);

    int above = 0;
    int level = 0;
    int all = 0;
    const auto meet = [&](std::int32_t strength, int holes) {
        above += holes & -static_cast<int>(strength > bar);
        level += holes & -static_cast<int>(strength == bar);
        all += holes;
    };
    // A first card of that rank, which makes the suit's ranks `mask`, with each second one off the suit ...
    const auto withOthers = [&](int first, unsigned mask, int times) {
        const std::int32_t flush = flushWith(mask);
        int more = 0;
        int notLess = 0;
        for (std::size_t second = 0; second < others.size(); ++second) {
            more += others[second] & -static_cast<int>(ranks.strength[first][second] > bar);
            notLess += others[second] & -static_cast<int>(ranks.strength[first][second] >= bar);
        }
        more = flush > bar ? otherCount : more;
        notLess = flush >= bar ? otherCount : notLess;
        above += times * more;
        level += times * (notLess - more);
        all += times * otherCount;
    };
    // ... and with each of the ranks `seconds` in the suit.
    const auto withSuited = [&](int first, unsigned mask, unsigned seconds, int times) {
        for (; seconds != 0; seconds &= seconds - 1) {
            const int second = std::countr_zero(seconds);
            meet(std::max(ranks.strength[first][second], flushWith(mask | 1U << second)), times);
        }
    };

    if (m_knownRank >= 0) {
        withOthers(m_knownRank, held, 1);
        withSuited(m_knownRank, held, suited, 1);
        return {above, level, all - above - level};
    }
    // Each hole is counted twice, once in each order; and no card is taken with itself.
    for (int first = 0; first < m_ranks; ++first) {
        withOthers(first, held, others[first]);
        meet(std::max(ranks.strength[first][first], flushWith(held)), -others[first]);
    }
    for (unsigned left = suited; left != 0; left &= left - 1) {
        const int first = std::countr_zero(left);
        withOthers(first, held | 1U << first, 2);
        withSuited(first, held | 1U << first, left & (left - 1), 2);
    }
    return {above / 2, level / 2, (all - above - level) / 2};
}

} // namespace handlab
