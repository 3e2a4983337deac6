#include "rules/Readings.h"

namespace handlab {
namespace {

/// Chooses ranks for the wild cards of one choice of cards, and then suits.
class StandIns {
public:
    StandIns(const RuleSet& ruleSet, const Hand& hand, Places places, Places wild,
             const std::function<void(const Reading&)>& visit)
        : m_deck(ruleSet.deck), m_detail(ruleSet.suitDetail()), m_ranks(m_deck.ranks()), m_visit(visit),
          m_reading{places, hand, {}}, m_naturals(hand.at(places & ~wild))
    {
        for (int i = 0; i < hand.size(); ++i)
            if (hasPlace(places & wild, i))
                m_positions.push_back(i);
        m_chosen.resize(m_positions.size());
    }

    void chooseRanks(int wild, int highest, FrequencyTable frequency)
    {
        if (wild == std::ssize(m_positions)) {
            m_fiveOfAKind = Histogram(frequency)[Hand::playing] == 1;
            m_seen.clear();
            chooseSuits(0, CardSet::of(m_naturals));
            return;
        }
        for (int index = highest; index >= 0; --index) {
            FrequencyTable more = frequency;
            more.add(m_chosen[wild] = m_ranks[index]);
            chooseRanks(wild + 1, index, more);
        }
    }

private:
    /// The natural cards' suit is tried first. So the first choice is a flush if any is, and the second is
    /// none.
    bool seenEnough() const
    {
        if (m_seen.empty() || m_detail > SuitDetail::Flush)
            return false;
        return m_detail == SuitDetail::None || m_seen.back().longest() < Hand::playing;
    }

    void chooseSuits(int wild, CardSet taken)
    {
        if (wild == std::ssize(m_positions))
            return visitIfNew();
        const int suits = m_deck.suitCount();
        const int preferred = m_naturals.empty() ? 0 : indexOf(m_naturals[0].suit());
        const auto isTaken = [&](Suit suit) { return taken.has(Card(m_chosen[wild], suit)); };
        const bool mayCopy = m_fiveOfAKind && std::ranges::all_of(m_deck.suits(), isTaken);
        for (int i = 0; i < suits && !seenEnough(); ++i) {
            const Card card = m_deck.cardAt(m_chosen[wild], (preferred + i) % suits);
            if (taken.has(card) && !mayCopy)
                continue;
            m_reading.hand[m_positions[wild]] = card;
            CardSet more = taken;
            more.add(card);
            chooseSuits(wild + 1, more);
        }
    }

    void visitIfNew()
    {
        Work::spend(10);
        const Hand cards = m_reading.cards();
        if (std::ranges::count(m_seen, SuitCounts(cards)) > 0)
            return;
        m_seen.emplace_back(cards);
        m_reading.facts = Facts(m_deck, cards, static_cast<int>(m_positions.size()));
        m_visit(m_reading);
    }

    const Deck& m_deck;
    SuitDetail m_detail;
    std::vector<Rank> m_ranks;
    const std::function<void(const Reading&)>& m_visit;
    Reading m_reading;
    Hand m_naturals;
    std::vector<int> m_positions;
    std::vector<Rank> m_chosen;
    std::vector<SuitCounts> m_seen;
    bool m_fiveOfAKind = false;
};

} // namespace

Places wildPlaces(const Deck& deck, const Hand& hand)
{
    Places wild = 0;
    for (int i = 0; i < hand.size(); ++i)
        if (deck.isWild(hand[i]))
            wild |= 1U << i;
    return wild;
}

void forEachReading(const RuleSet& ruleSet, const Hand& hand, int size,
                    const std::function<void(const Reading&)>& visit)
{
    const Places wild = wildPlaces(ruleSet.deck, hand);
    // Wild cards are all alike, so only the first few are ever chosen.
    for (Places unused = wild;; unused &= unused - 1) {
        const Places used = wild & ~unused;
        for (Places places = 0; places <= hand.allPlaces(); ++places) {
            if ((places & wild) != used || std::popcount(places) != size)
                continue;
            if (used == 0)
                visit({places, hand, Facts(ruleSet.deck, hand.at(places))});
            else
                StandIns(ruleSet, hand, places, wild, visit)
                    .chooseRanks(0, ruleSet.deck.rankCount() - 1, FrequencyTable(hand.at(places & ~wild)));
        }
        if (unused == 0)
            break;
    }
}

} // namespace handlab
