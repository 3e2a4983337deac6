#include "counting/HandClasses.h"

#include "counting/compiled/Stock.h"

namespace handlab {
namespace {

using Id = Multisets::Id;

class ClassWalk {
public:
    ClassWalk(const Deck& deck, const Situation& situation, ClassDetail classDetail,
              const std::function<void(const HandClass&)>& visit)
        : m_deck(deck), m_situation(situation), m_detail(classDetail), m_visit(visit),
          m_stock(deck, situation.taken()), m_given(deck, situation.given), m_ranks(deck.ranks()),
          m_total(static_cast<double>(totalOf(deck, situation)))
    {
        for (int suit = 0; suit < m_stock.suits; ++suit)
            for (int earlier = 0; earlier < suit; ++earlier)
                if (m_stock.areAlike(earlier, suit, {&m_given, 1}, m_detail.namedSuits))
                    m_alike[suit].push_back(earlier);
    }

    void run()
    {
        Hand start = m_situation.given;
        const auto wildsLeft = static_cast<int>(m_stock.wilds.size());
        for (int drawn = 0; drawn <= std::min(wildsLeft, m_situation.draws()); ++drawn) {
            if (drawn > 0)
                start.add(m_stock.wilds[drawn - 1]);
            const int wilds = m_given.wilds + drawn;
            const bool splitFlushes = m_detail.detail == SuitDetail::Flush && !m_deck.isDice();
            if (m_detail.detail > SuitDetail::Flush ||
                (splitFlushes && !hasOneFlushSuitAtMost(m_situation.size, wilds)))
                bySuitLayouts(start, choose(wildsLeft, drawn));
            else
                byRanks(start, choose(wildsLeft, drawn),
                        splitFlushes && m_situation.size >= Hand::playing ? Hand::playing - wilds : noFlush);
        }
    }

private:
    static constexpr int noFlush = Hand::capacity + 1;
    /// The cards so far, the last ones still in want of their suits.
    struct Draw {
        Hand hand;
        Id ranks;
    };

    void report(const HandClass& found)
    {
        m_visit(found);
        m_done += found.weight;
        Work::advance(20, static_cast<double>(m_done) / m_total);
    }

    auto stepIn(int suit) const
    {
        return [this, suit](const Draw& draw, int rank) {
            return Draw{draw.hand.with(m_deck.cardAt(m_ranks[rank], suit)), m_sets.add(draw.ranks, rank)};
        };
    }

    /// Finds suits for the free cards from `position` on, by backtracking.
    bool findSuits(HandClass& found, int position, std::array<unsigned, 4> left,
                   std::array<int, 4> counts) const
    {
        if (position == found.hand.size() || m_deck.isDice())
            return true;
        const Rank rank = found.hand[position].rank();
        const unsigned bit = 1U << m_indexOf[rank.height()];
        for (int turn = 0; turn < m_stock.suits; ++turn) {
            const int suit = (position + turn) % m_stock.suits;
            if (suit == found.flushSuit || (left[suit] & bit) == 0 || counts[suit] >= found.longestSuit)
                continue;
            found.hand[position] = Card(rank, allSuits[suit]);
            left[suit] ^= bit;
            ++counts[suit];
            if (findSuits(found, position + 1, left, counts))
                return true;
            left[suit] ^= bit;
            --counts[suit];
        }
        return false;
    }

    void reportWithSuits(HandClass found, int fixed)
    {
        if (found.weight > 0 && findSuits(found, fixed, m_stock.bySuit, m_givenCounts))
            report(found);
    }

    /// A class is a multiset of ranks, together with the ranks of the suit that has `flushLength` cards, if
    /// any.
    void byRanks(const Hand& start, Count wildWays, int flushLength)
    {
        const int draws = m_situation.size - start.size();
        const Draw first{start, m_given.ranks};
        std::vector<Count> flushes(flushLength == noFlush ? 0 : Multisets::first(m_situation.size + 1));
        const std::array<int, 4> weights = m_stock.suitWeights({&m_given, 1}, m_detail.namedSuits);
        for (int suit = 0; suit < m_stock.suits; ++suit) {
            const RankStock others = m_stock.without(suit);
            for (int count = std::max(flushLength - m_givenCounts[suit], 0);
                 count <= draws && weights[suit] > 0; ++count)
                drawFromSuit(
                    m_stock.bySuit[suit], count, first, stepIn(suit), [&](const Draw& suited, unsigned) {
                        others.draw(draws - count, suited, stepIn(0), [&](const Draw& draw, Count ways) {
                            flushes[draw.ranks] += ways * weights[suit];
                            reportWithSuits({draw.hand, ways * weights[suit] * wildWays, suit},
                                            suited.hand.size());
                        });
                    });
        }
        m_stock.naturals.draw(draws, first, stepIn(0), [&](const Draw& draw, Count ways) {
            const Count rest = ways - (flushes.empty() ? 0 : flushes[draw.ranks]);
            reportWithSuits({draw.hand, rest * wildWays, -1, flushLength - 1}, start.size());
        });
    }

    /// A class is a hand and all that arise from it by swapping suits that are alike. Of those, the one whose
    /// masks descend is visited.
    void bySuitLayouts(const Hand& start, Count wildWays)
    {
        m_layout.hand = start;
        while (m_layout.hand.size() < m_situation.size)
            m_layout.hand.add({});
        fillSuit(0, start.size(), wildWays);
    }

    /// Writes over the cards of m_layout from `position` on, since copying a hand for each card is slow.
    void fillSuit(int suit, int position, Count weight)
    {
        const int draws = m_situation.size - position;
        if (suit == m_stock.suits) {
            m_layout.weight = weight;
            return draws == 0 ? report(m_layout) : void();
        }
        const std::vector<int>& alike = m_alike[suit];
        const auto peers = static_cast<int>(alike.size());
        const auto step = [&](int at, int rank) {
            m_layout.hand[at] = Card(m_ranks[rank], allSuits[suit]);
            return at + 1;
        };
        const int most = peers > 0 ? std::min(draws, m_drawn[alike[peers - 1]].first) : draws;
        for (int count = suit + 1 == m_stock.suits ? draws : 0; count <= most; ++count)
            drawFromSuit(m_stock.bySuit[suit], count, position, step, [&](int next, unsigned mask) {
                m_drawn[suit] = {count, mask};
                if (peers > 0 && m_drawn[suit] > m_drawn[alike[peers - 1]])
                    return;
                // The orders of the alike suits, less those that only swap equal masks.
                int equal = 1;
                for (int i = 0; i < peers; ++i)
                    equal += m_drawn[alike[i]] == m_drawn[suit] ? 1 : 0;
                fillSuit(suit + 1, next, equal == 1 ? weight * (peers + 1) : weight * (peers + 1) / equal);
            });
    }

    const Deck& m_deck;
    const Situation& m_situation;
    ClassDetail m_detail;
    const std::function<void(const HandClass&)>& m_visit;
    const Multisets& m_sets = Multisets::instance();
    const Stock m_stock;
    const SplitHand m_given;
    const std::vector<Rank> m_ranks;
    const std::array<int, Rank::heights> m_indexOf = [this] {
        std::array<int, Rank::heights> indices{};
        for (const Rank rank : m_ranks)
            indices[rank.height()] = m_deck.indexOf(rank);
        return indices;
    }();
    const std::array<int, 4> m_givenCounts{std::popcount(m_given.bySuit[0]), std::popcount(m_given.bySuit[1]),
                                           std::popcount(m_given.bySuit[2]),
                                           std::popcount(m_given.bySuit[3])};
    std::array<std::vector<int>, 4>
        m_alike; ///< For each suit, the earlier ones that it could be swapped for.
    std::array<std::pair<int, unsigned>, 4> m_drawn{};
    HandClass m_layout;
    double m_total;
    Count m_done = 0;
};

} // namespace

ClassDetail::ClassDetail(const Condition& condition) : detail(condition.suitDetail())
{
    for (const Condition::Node& node : condition.nodes())
        namedSuits |= node.argument.bySuits;
}

ClassDetail::ClassDetail(const RuleSet& ruleSet)
{
    for (const Rule& rule : ruleSet.rules)
        *this = *this | ClassDetail(rule.when);
}

ClassDetail ClassDetail::operator|(const ClassDetail& other) const
{
    ClassDetail both;
    both.detail = std::max(detail, other.detail);
    both.namedSuits = namedSuits | other.namedSuits;
    return both;
}

void forEachClass(const Deck& deck, const Situation& situation, ClassDetail classDetail,
                  const std::function<void(const HandClass&)>& visit)
{
    ClassWalk(deck, situation, classDetail, visit).run();
}

} // namespace handlab
