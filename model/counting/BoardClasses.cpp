#include "counting/DrawList.h"
#include "counting/Equity.h"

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
        : m_stock(rules.deck(), deal.taken()), m_byRanks(rules.byRanks(0).strength.data()),
          m_bySuit(rules.bySuit(0).strength.data()), m_draws(Hand::playing - deal.board.size())
    {
        for (const OpenDeal::Player& player : deal.players) {
            if (player.unknown > 0) {
                m_open = static_cast<int>(m_holdings.size());
                m_unknown = player.unknown;
            }
            m_holdings.emplace_back(rules.deck(), player.known);
            m_ranks.emplace_back();
            for (const Card card : player.known)
                m_ranks.back().push_back(rules.deck().indexOf(card.rank()));
        }
        m_holdings.emplace_back(rules.deck(), deal.board);
    }

    Equity run()
    {
        const Holding& board = m_holdings.back();
        DrawList::forEach(m_stock.naturals, m_draws, board.ranks, 1,
                          [&](Id id, Count ways) { m_ways[id - firstBoard] = ways; });
        for (std::size_t player = 0; player < m_ranks.size(); ++player)
            if (static_cast<int>(player) != m_open)
                rankPlainly(player);
        if (m_open >= 0)
            countWhatIsLeft();

        const std::array<int, 4> weights = m_stock.suitWeights(m_holdings);
        for (int suit = 0; suit < m_stock.suits; ++suit)
            if (weights[suit] > 0)
                weighSuit(suit, weights[suit]);
        for (Id at = 0; at < boards; ++at)
            if (m_open < 0)
                m_equity.outcomes[m_leads[at].winners] += m_ways[at];
            else if (m_ways[at] > 0)
                settleAgainstUnknown(at, m_leads[at], m_ways[at], -1, 0);
        return m_equity;
    }

private:
    static constexpr Id firstBoard = Multisets::first(Hand::playing);
    static constexpr Id boards = Multisets::first(Hand::playing + 1) - firstBoard;

    struct Board {
        Id at;
        unsigned winners;
    };

    void rankPlainly(std::size_t player)
    {
        const int first = m_ranks[player][0];
        const int second = m_ranks[player][1];
        for (Id at = 0; at < boards; ++at)
            m_leads[at].join(
                {m_byRanks[m_sets.add(m_sets.add(firstBoard + at, first), second)].value(), 1U << player});
    }

    void countWhatIsLeft()
    {
        using State = std::pair<Id, std::array<int, Multisets::symbols>>;
        const auto step = [&](State state, int rank) {
            return --state.second[rank], State(m_sets.add(state.first, rank), state.second);
        };
        m_left.resize(boards);
        m_stock.naturals.draw(
            m_draws, State(m_holdings.back().ranks, m_stock.naturals.cards), step,
            [&](const State& state, Count) { m_left[state.first - firstBoard] = state.second; });
    }

    void weighSuit(int suit, int weight)
    {
        const unsigned onBoard = m_holdings.back().bySuit[suit];
        int mostHeld = 0;
        for (std::size_t player = 0; player < m_ranks.size(); ++player)
            mostHeld = std::max(mostHeld, std::popcount(m_holdings[player].bySuit[suit]) +
                                              (static_cast<int>(player) == m_open ? m_unknown : 0));
        const RankStock others = m_stock.without(suit);
        const auto step = [this](Id id, int rank) { return m_sets.add(id, rank); };
        for (int count = std::max(Hand::playing - mostHeld - std::popcount(onBoard), 0); count <= m_draws;
             ++count) {
            const DrawList rest(others, m_draws - count, weight);
            drawFromSuit(
                m_stock.bySuit[suit], count, m_holdings.back().ranks, step, [&](Id id, unsigned drawn) {
                    Lead flush;
                    for (std::size_t player = 0; player < m_ranks.size(); ++player)
                        if (static_cast<int>(player) != m_open)
                            flush.join({m_bySuit[onBoard | drawn | m_holdings[player].bySuit[suit]].value(),
                                        1U << player});
                    const auto lookUp = [flush, leads = m_leads.data()](Id whole) {
                        Lead lead = leads[whole - firstBoard];
                        lead.join(flush);
                        return Board{whole - firstBoard, lead.winners};
                    };
                    // Chosen here, so that the usual case is a loop with nothing else in it.
                    if (m_open < 0)
                        return rest.forEach(id, lookUp,
                                            [left = m_ways.data(),
                                             &outcomes = m_equity.outcomes](const Board& board, Count ways) {
                                                left[board.at] -= ways;
                                                outcomes[board.winners] += ways;
                                            });
                    rest.forEach(id, lookUp, [&](const Board& board, Count ways) {
                        m_ways[board.at] -= ways;
                        settleAgainstUnknown(
                            board.at, {std::max(m_leads[board.at].strength, flush.strength), board.winners},
                            ways, suit, drawn);
                    });
                });
        }
    }

    /// The unknown cards fall into kinds: a rank, of the board's long suit or not.
    void settleAgainstUnknown(Id at, const Lead& lead, Count ways, int suit, unsigned drawn)
    {
        struct Kind {
            int rank;
            unsigned bit;
            int cards;
        };
        std::array<Kind, 2 * Multisets::symbols> kinds;
        int count = 0;
        const unsigned suited = suit < 0 ? 0 : m_stock.bySuit[suit] & ~drawn;
        for (int rank = 0; rank < m_stock.naturals.ranks; ++rank) {
            const unsigned bit = suited & 1U << rank;
            if (bit != 0)
                kinds[count++] = {rank, bit, 1};
            if (const int others = m_left[at][rank] - (bit != 0 ? 1 : 0); others > 0)
                kinds[count++] = {rank, 0, others};
        }
        const unsigned held =
            suit < 0 ? 0 : m_holdings.back().bySuit[suit] | drawn | m_holdings[m_open].bySuit[suit];
        int above = 0;
        int level = 0;
        int all = 0;
        const auto meet = [&](const Id* row, const Kind& last, unsigned mask, int holes) {
            const std::uint32_t strength =
                std::max(m_byRanks[row[last.rank]].value(), m_bySuit[mask | last.bit].value());
            above += holes & -static_cast<int>(strength > lead.strength);
            level += holes & -static_cast<int>(strength == lead.strength);
            all += holes;
        };
        for (int i = 0; i < count; ++i) {
            const Kind& kind = kinds[i];
            const Id* const row = m_sets.successors(
                m_sets.add(firstBoard + at, m_unknown == 1 ? m_ranks[m_open][0] : kind.rank));
            meet(row, kind, held, m_unknown == 1 ? kind.cards : kind.cards * (kind.cards - 1) / 2);
            for (int j = 0; j < i && m_unknown == 2; ++j)
                meet(row, kinds[j], held | kind.bit, kind.cards * kinds[j].cards);
        }
        m_equity.outcomes[1U << m_open] += ways * above;
        m_equity.outcomes[lead.winners | 1U << m_open] += ways * level;
        m_equity.outcomes[lead.winners] += ways * (all - above - level);
    }

    const Multisets& m_sets = Multisets::instance();
    const Stock m_stock;
    const Strength* m_byRanks;
    const Strength* m_bySuit;
    int m_draws;
    std::vector<Holding> m_holdings; ///< The players', then the board's.
    std::vector<std::vector<int>> m_ranks;
    int m_open = -1; ///< The player with unknown cards.
    int m_unknown = 0;
    // For each multiset of board ranks: its boards not yet settled, who leads without a flush, and the cards
    // left.
    std::vector<Count> m_ways = std::vector<Count>(boards);
    std::vector<Lead> m_leads = std::vector<Lead>(boards);
    std::vector<std::array<int, Multisets::symbols>> m_left;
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
