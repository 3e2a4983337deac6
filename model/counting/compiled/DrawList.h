#pragma once

#include "counting/compiled/Stock.h"

namespace handlab {

/// The same draws as RankStock::draw, for the hottest loops. Its recursion spends its time on branches that
/// no processor foresees; here the draws are flat lists, walked from end to end.
class DrawList {
public:
    using Id = Multisets::Id;

    /// Each rank in turn extends the lists of all shorter draws. The last list is visited, not stored.
    template <class Visit>
    static void forEach(const RankStock& stock, int draws, Id start, Count ways, const Visit& visit)
    {
        if (draws == 0)
            return visit(start, ways);
        const Id* const next = Multisets::instance().successors(Multisets::empty);
        std::array<std::vector<Entry>, Hand::capacity> lists;
        lists[0] = {{start, 1}};
        for (int size = 1; size < draws; ++size)
            lists[size].reserve(Multisets::end(size, stock.ranks) - Multisets::first(size));
        for (int rank = 0; rank < stock.ranks; ++rank)
            for (int size = draws - 1; size >= 0; --size)
                for (int count = 1; size + count <= draws && (stock.dice ? 1 : count) <= stock.cards[rank];
                     ++count) {
                    const auto factor = static_cast<std::uint32_t>(
                        choose(stock.dice ? draws - size : stock.cards[rank], count));
                    const auto extend = [&](Entry entry) {
                        for (int i = 0; i < count; ++i)
                            entry.id = next[std::size_t{entry.id} * Multisets::symbols + rank];
                        return Entry{entry.id, entry.ways * factor};
                    };
                    if (size + count < draws) {
                        std::vector<Entry>& longer = lists[size + count];
                        longer.resize(longer.size() + lists[size].size());
                        std::ranges::transform(lists[size], longer.end() - std::ssize(lists[size]), extend);
                    } else {
                        for (const Entry entry : lists[size])
                            visit(extend(entry).id, ways * entry.ways * factor);
                    }
                }
    }

    /// For up to two cards, to be added to many different starts.
    DrawList(const RankStock& stock, int draws, Count ways) : m_draws(draws)
    {
        const auto step = [](int ranks, int rank) { return 16 * ranks + rank; };
        stock.draw(
            draws, 0, step,
            [&](int ranks, Count some) {
                m_short[m_count++] = {static_cast<std::uint32_t>(ranks / 16),
                                      static_cast<std::uint32_t>(ranks % 16), some};
            },
            ways);
    }

    /// Looks all draws up before it visits any. A visit adds to a tally at a place that the lookup decides,
    /// and processors that do not speculate past such a store would make each lookup wait for the one before.
    template <class LookUp, class Visit>
    void forEach(Id start, const LookUp& lookUp, const Visit& visit) const
    {
        const Id* const next = m_next;
        const Id* const row = next + std::size_t{start} * Multisets::symbols;
        if (m_draws == 0)
            return visit(lookUp(start), m_short[0].ways);
        std::array<decltype(lookUp(start)), mostShort> found;
        const std::size_t count = m_count;
        if (m_draws == 2)
            for (std::size_t i = 0; i < count; ++i)
                found[i] =
                    lookUp(next[std::size_t{row[m_short[i].first]} * Multisets::symbols + m_short[i].last]);
        else
            for (std::size_t i = 0; i < count; ++i)
                found[i] = lookUp(row[m_short[i].last]);
        for (std::size_t i = 0; i < count; ++i)
            visit(found[i], m_short[i].ways);
    }

private:
    struct Entry {
        Id id;
        std::uint32_t ways; ///< At most 7!, for dice, or 4^7.
    };
    struct Short {
        std::uint32_t first;
        std::uint32_t last;
        Count ways;
    };

    static constexpr std::size_t mostShort = choose(Multisets::symbols + 1, 2);

    int m_draws;
    std::size_t m_count = 0;
    std::array<Short, mostShort> m_short{};
    const Id* m_next = Multisets::instance().successors(Multisets::empty);
};

} // namespace handlab
