#include "counting/compiled/DrawList.h"
#include "equity/Equity.h"
#include "equity/UnknownHole.h"

namespace handlab {
namespace {

using Id = Multisets::Id;

/// The best strength so far, and who has it.
struct Lead {
    std::uint32_t strength = 0; ///< Strength::value().
    unsigned winners = 0;

    /// With masks, not branches: who leads is as good as random.
    void join(const Lead& other)
    {
        winners = (winners & -static_cast<unsigned>(strength >= other.strength)) |
                  (other.winners & -static_cast<unsigned>(other.strength >= strength));
        strength = std::max(strength, other.strength);
    }
};

/// A class of boards is a multiset of ranks, together with the ranks of one suit if it has enough of them for
/// a flush. No board of five has three cards of two suits.
class BoardWeigher {
public:
    BoardWeigher(const CompiledRules& rules, const OpenDeal& deal)
        : m_stock(rules.deck(), deal.taken()), m_bySuit(rules.bySuit(0).strength.data()),
          m_draws(Hand::playing - deal.board.size())
    {
        for (const OpenDeal::Player& player : deal.players) {
            const auto seat = static_cast<int>(m_holdings.size());
            m_holdings.emplace_back(rules.deck(), player.known);
            if (player.unknown == 0) {
                rankPlainly(rules, player.known, seat);
                continue;
            }
            m_open = seat;
            m_unknown = player.unknown;
            m_hole.emplace(rules, m_stock, SplitHand(rules.deck(), deal.board), m_draws, player.known);
        }
        m_holdings.emplace_back(rules.deck(), deal.board);
    }

    Equity run()
    {
        DrawList::forEach(m_stock.naturals, m_draws, m_holdings.back().ranks, 1,
                          [&](Id id, Count ways) { m_ways[id - firstBoard] = static_cast<int>(ways); });
        const std::array<int, 4> weights = m_stock.suitWeights(m_holdings);
        for (int suit = 0; suit < m_stock.suits; ++suit)
            if (weights[suit] > 0)
                weighSuit(suit, weights[suit]);

        for (Id at = 0; at < boards; ++at)
            if (!m_hole)
                m_equity.outcomes[m_winners[at]] += m_ways[at];
            else if (m_ways[at] > 0)
                settleAgainstUnknown(firstBoard + at, {m_strength[at], m_winners[at]}, m_ways[at], 0, 0);
        return m_equity;
    }

private:
    static constexpr Id firstBoard = Multisets::first(Hand::playing);
    static constexpr Id boards = Multisets::first(Hand::playing + 1) - firstBoard;

    void rankPlainly(const CompiledRules& rules, const Hand& hole, int seat)
    {
        const Strength* const byRanks = rules.byRanks(0).strength.data();
        const Id* const withFirst = m_sets.successors(firstBoard) + rules.deck().indexOf(hole[0].rank());
        const Id* const withSecond =
            m_sets.successors(Multisets::empty) + rules.deck().indexOf(hole[1].rank());
        std::array<std::uint32_t, boards> mine;
        for (std::size_t at = 0; at < boards; ++at)
            mine[at] =
                byRanks[withSecond[std::size_t{withFirst[at * Multisets::symbols]} * Multisets::symbols]]
                    .value();
        for (std::size_t at = 0; at < boards; ++at) {
            Lead lead{m_strength[at], m_winners[at]};
            lead.join({mine[at], 1U << seat});
            m_strength[at] = lead.strength;
            m_winners[at] = lead.winners;
        }
    }

    void weighSuit(int suit, int weight)
    {
        const auto players = static_cast<int>(m_holdings.size()) - 1;
        const unsigned onBoard = m_holdings.back().bySuit[suit];
        int mostHeld = 0;
        for (int seat = 0; seat < players; ++seat)
            mostHeld = std::max(mostHeld, std::popcount(m_holdings[seat].bySuit[suit]) +
                                              (seat == m_open ? m_unknown : 0));
        const RankStock others = m_stock.without(suit);
        const auto step = [this](Id id, int rank) { return m_sets.add(id, rank); };
        for (int count = std::max(Hand::playing - mostHeld - std::popcount(onBoard), 0); count <= m_draws;
             ++count) {
            const DrawList rest(others, m_draws - count, weight);
            drawFromSuit(
                m_stock.bySuit[suit], count, m_holdings.back().ranks, step, [&](Id id, unsigned drawn) {
                    Lead flush;
                    for (int seat = 0; seat < players; ++seat)
                        if (seat != m_open)
                            flush.join({m_bySuit[onBoard | drawn | m_holdings[seat].bySuit[suit]].value(),
                                        1U << seat});
                    if (!m_hole)
                        return moveFlushes(rest, id, flush);
                    rest.forEach(
                        id, [](Id whole) { return whole; },
                        [&](Id whole, Count ways) {
                            Lead lead{m_strength[whole - firstBoard], m_winners[whole - firstBoard]};
                            lead.join(flush);
                            m_ways[whole - firstBoard] -= static_cast<int>(ways);
                            settleAgainstUnknown(whole, lead, ways,
                                                 onBoard | drawn | m_holdings[m_open].bySuit[suit],
                                                 m_stock.bySuit[suit] & ~drawn);
                        });
                });
        }
    }

    /// Settles the boards on which the flush leads. The others stay with their multiset.
    void moveFlushes(const DrawList& rest, Id start, const Lead flush)
    {
        struct Board {
            Id at;
            std::uint32_t strength;
        };
        Count won = 0;
        rest.forEach(
            start, [&](Id whole) { return Board{whole - firstBoard, m_strength[whole - firstBoard]}; },
            [&](const Board board, Count ways) {
                if (board.strength == flush.strength) [[unlikely]] {
                    m_equity.outcomes[m_winners[board.at] | flush.winners] += ways;
                    m_ways[board.at] -= static_cast<int>(ways);
                }
                const int moved = static_cast<int>(ways) & -static_cast<int>(board.strength < flush.strength);
                m_ways[board.at] -= moved;
                won += moved;
            });
        m_equity.outcomes[flush.winners] += won;
    }

    void settleAgainstUnknown(Id board, const Lead& lead, Count ways, unsigned held, unsigned suited)
    {
        const auto [above, level, below] = m_hole->against(lead.strength, board, held, suited);
        m_equity.outcomes[1U << m_open] += ways * above;
        m_equity.outcomes[lead.winners | 1U << m_open] += ways * level;
        m_equity.outcomes[lead.winners] += ways * below;
    }

    const Multisets& m_sets = Multisets::instance();
    const Stock m_stock;
    const Strength* m_bySuit;
    int m_draws;
    std::vector<SplitHand> m_holdings; ///< The players', then the board's.
    int m_open = -1;                   ///< The player with unknown cards.
    int m_unknown = 0;
    std::optional<UnknownHole> m_hole;
    // For each multiset of board ranks: its boards not yet settled, and who leads with what without a flush.
    std::array<int, boards> m_ways{};
    std::array<std::uint32_t, boards> m_strength{};
    std::array<unsigned, boards> m_winners{};
    Equity m_equity;
};

} // namespace

std::optional<Equity> weighBoards(const CompiledRules& rules, const OpenDeal& deal)
{
    const auto isOpen = [](const OpenDeal::Player& player) { return player.unknown > 0; };
    const auto hasTwo = [](const OpenDeal::Player& player) {
        return player.known.size() + player.unknown == OpenDeal::holeSize;
    };
    if (!rules.hasLookups() || rules.deck().isDice() || rules.deck().wildCount() > 0 ||
        std::ranges::count_if(deal.players, isOpen) > 1 || !std::ranges::all_of(deal.players, hasTwo))
        return {};
    return BoardWeigher(rules, deal).run();
}

} // namespace handlab
