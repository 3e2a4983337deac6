#include "teaching/homework/TestHands.h"

#include "cards/Random.h"
#include "counting/HandClasses.h"
#include "counting/compiled/Classifier.h"

#include <map>
#include <set>

namespace handlab {
namespace {

using Places5 = std::array<int, Hand::playing>;

Hand withSuitsTurned(const Deck& deck, const Hand& hand, int by)
{
    Hand turned;
    for (const Card card : hand)
        turned.add(card.hasSuit() ? deck.cardAt(card.rank(), (indexOf(card.suit()) + by) % deck.suitCount())
                                  : card);
    return turned;
}

/// The hands that programs get wrong.
class TrapMaker {
public:
    TrapMaker(const Deck& deck, Random& random) : m_deck(deck), m_ranks(deck.ranks()), m_random(random)
    {
        const int top = deck.rankCount() - 1;
        const int middle = top / 2;
        // Both ends, with the ace low too, and then round the corner.
        for (const int first : {top, top - 4, 0, top - 1, top - 2, top - 3})
            for (const bool suited : {false, true})
                add({first, first + 1, first + 2, first + 3, first + 4}, suited ? -1 : 2);
        // A pair inside a run, and four in a row.
        for (const Places5& steps :
             {Places5{0, 1, 1, 2, 3}, {0, 1, 1, 3, 4}, {0, 0, 2, 4, 4}, {0, 1, 2, 3, 5}, {0, 2, 3, 4, 5}})
            add({1 + steps[0], 1 + steps[1], 1 + steps[2], 1 + steps[3], 1 + steps[4]}, 0);
        // Groups at the low end, in the middle and at the high end.
        for (const Places5& groups :
             {Places5{0, 0, 0, 0, 1}, {0, 0, 0, 1, 1}, {0, 0, 0, 1, 2}, {0, 0, 1, 1, 2}})
            for (const std::array<int, 3>& at :
                 {std::array{0, middle, top}, {top, middle, 0}, {middle, 0, top}, {0, top, middle}})
                add({at[groups[0]], at[groups[1]], at[groups[2]], at[groups[3]], at[groups[4]]}, 0);
        for (const int pair : {0, top})
            add({pair, pair, 1, middle + 1, top - 1}, 0);
        if (const int ten = deck.indexOf(Rank(10)); !deck.isDice() && deck.has(Rank(10)))
            for (const Places5& places : {Places5{ten, ten, 0, 1, top},
                                          {ten, top, 0, 1, 2},
                                          {ten, ten, ten, top, top},
                                          {ten - 2, ten - 1, ten, ten + 1, ten + 2}})
                add(places, 0);
        // Four of a suit, with the odd card in each place: in no run, and in a straight.
        for (int odd = 0; odd < Hand::playing && deck.suitCount() > 1; ++odd) {
            add({0, 1, middle, top - 2, top - 1}, odd, false);
            add({3, 1, 4, 0, 2}, odd, false);
            add({0, 1, 2, 3, 4}, odd, false);
        }
    }

    std::vector<Hand> hands;

private:
    /// By places among the ranks. All have one suit as far as they can, but for the `odd` one.
    void add(const Places5& places, int odd, bool shuffled = true)
    {
        const int count = m_deck.rankCount();
        const int suits = std::max(m_deck.suitCount(), 1);
        const int first = m_random.below(suits);
        Hand hand;
        for (const int place : places) {
            const Rank rank = m_ranks[(place % count + count) % count];
            int suit = first + (hand.size() == odd ? 1 : 0);
            for (int tries = 0; tries < suits && hand.count(m_deck.cardAt(rank, suit % suits)) > 0; ++tries)
                ++suit;
            hand.add(m_deck.cardAt(rank, suit % suits));
        }
        if (shuffled)
            m_random.shuffle(hand);
        if (m_deck.isDice() || !hand.hasRepeats())
            hands.push_back(hand);
    }

    const Deck& m_deck;
    std::vector<Rank> m_ranks;
    Random& m_random;
};

} // namespace

TestHands::TestHands(const CompiledRules& rules, std::uint64_t seed) : m_rules(rules), m_seed(seed)
{
    const Deck& deck = rules.deck();
    Classifier classifier(rules);
    Random random(seed, 0);
    const auto isFlush = [](const Hand& hand) { return SuitCounts(hand).longest() == Hand::playing; };
    const bool maySwapSuits =
        rules.ruleSet().suitDetail() <= SuitDetail::Flush && !deck.isDice() && deck.wildCount() == 0;
    forEachClass(deck, {}, ClassDetail(rules.ruleSet()), [&](const HandClass& hands) {
        Hand hand = hands.hand;
        // A class is listed in its first suits, which would leave the others untried.
        if (maySwapSuits && isFlush(hand))
            hand = withSuitsTurned(deck, hand, random.below(deck.suitCount()));
        for (int tries = 0; maySwapSuits && !isFlush(hand) && tries < 20; ++tries) {
            Hand other;
            for (const Card card : hand)
                other.add(deck.cardAt(card.rank(), random.below(deck.suitCount())));
            hand = other.hasRepeats() || isFlush(other) ? hand : other;
        }
        random.shuffle(hand);
        m_classes.push_back({hand, classifier(hand).category()});
    });
    random.shuffle(m_classes);
}

std::vector<TestHand> TestHands::some(int count) const
{
    const Deck& deck = m_rules.deck();
    Classifier classifier(m_rules);
    Random random(m_seed, 1);
    std::map<Category, std::vector<Hand>> byCategory;
    for (const TestHand& test : m_classes)
        byCategory[test.category].push_back(test.hand);

    std::vector<TestHand> tests;
    std::set<std::vector<Card>> seen;
    const auto add = [&](const Hand& hand, bool mayRepeat = false) {
        Work::spend(100);
        if (std::ssize(tests) < count && (seen.emplace(hand.begin(), hand.end()).second || mayRepeat))
            tests.push_back({hand, classifier(hand).category()});
    };
    for (const auto& [category, hands] : byCategory)
        add(hands[0]);
    for (const Hand& trap : TrapMaker(deck, random).hands)
        add(trap);
    for (int turn = 1; turn < deck.suitCount(); ++turn)
        for (const auto& [category, hands] : byCategory) {
            Hand hand = withSuitsTurned(deck, hands[0], turn);
            random.shuffle(hand);
            add(hand);
        }
    for (std::size_t round = 1; std::ssize(tests) < count; ++round)
        for (const auto& [category, hands] : byCategory) {
            Hand hand = hands[round % hands.size()];
            if (round >= hands.size()) {
                hand = withSuitsTurned(deck, hand, random.below(std::max(deck.suitCount(), 1)));
                random.shuffle(hand);
            }
            add(hand, round >= hands.size());
        }
    random.shuffle(tests);
    return tests;
}

std::vector<TestHand> TestHands::everyClass() const
{
    std::vector<TestHand> tests = some(usualCount);
    tests.insert(tests.end(), m_classes.begin(), m_classes.end());
    return tests;
}

std::vector<TestHand> TestHands::everyHand() const
{
    const std::vector<Card> cards = m_rules.deck().cards();
    const bool isDice = m_rules.deck().isDice();
    const auto keyOf = [isDice](const Hand& hand) {
        std::vector<Card> key(hand.begin(), hand.end());
        if (!isDice)
            std::ranges::sort(key);
        return key;
    };
    std::vector<TestHand> tests;
    std::set<std::vector<Card>> seen;
    for (const TestHand& test : some(usualCount))
        if (seen.insert(keyOf(test.hand)).second)
            tests.push_back(test);
    Classifier classifier(m_rules);
    Random random(m_seed, 2);
    const auto extend = [&](const auto& self, Hand hand, std::size_t from) -> void {
        for (std::size_t next = from; next < cards.size() && hand.size() < Hand::playing; ++next)
            self(self, hand.with(cards[next]), isDice ? 0 : next + 1);
        if (hand.size() < Hand::playing || seen.contains(keyOf(hand)))
            return;
        Work::spend(20);
        if (!isDice)
            random.shuffle(hand);
        tests.push_back({hand, classifier(hand).category()});
    };
    extend(extend, {}, 0);
    return tests;
}

Problem checkTestable(const Deck& deck, bool inTwoLines)
{
    if (inTwoLines && deck.jokerCount() > 0)
        return Error{Text::tr("the two-line notation has no joker")};
    return check(deck, {});
}

} // namespace handlab
