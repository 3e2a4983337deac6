#include "cards/Names.h"
#include "counting/HandClasses.h"
#include "teaching/steps/Methods.h"
#include <QHash>

namespace handlab {
namespace {

using Ranks = QList<int>;
const Ranks aceHigh{1, 10, 11, 12, 13};

/// The three tests. Without a recorder they only compute, which is how their mistakes are counted.
class StraightTest {
public:
    StraightTest(const Hand& cards, Recorder* record) : m_record(record)
    {
        Hand sorted = cards;
        std::ranges::stable_sort(sorted, {}, [](Card card) { return card.rank().slot(); });
        for (const Card card : sorted)
            m_ranks << card.rank().slot();
        if (record == nullptr)
            return;
        const auto layOut = [&](const Hand& hand) {
            record->now.cards = hand;
            record->now.cells.clear();
            for (int i = 0; i < hand.size(); ++i)
                record->now.cells << Step::Cell{QString::number(hand[i].rank().slot()),
                                                QString("r[%1]").arg(i)};
        };
        layOut(cards);
        record->step("start", Text::tr("Only the ranks matter. As numbers, the ace is 1 and the king 13."));
        layOut(sorted);
        record->step("sort", Text::tr("Sort them: %1.").arg(arrayText(m_ranks)));
    }

    bool run(StraightWay way, bool guarded)
    {
        if (way == StraightWay::Search)
            return search();
        if (guarded && !allDiffer())
            return false;
        return way == StraightWay::Gaps ? gaps() : onePass();
    }

private:
    template <class Sentence>
    void tell(const char* line, Places places, const Sentence& sentence)
    {
        if (m_record == nullptr)
            return;
        m_record->now.focus = places;
        for (int i = 0; i < Hand::playing; ++i)
            m_record->now.cells[i].lit = hasPlace(places, i);
        m_record->step(line, sentence());
    }

    void endLoop()
    {
        if (m_record != nullptr)
            m_record->endLoop("loop");
    }

    bool allDiffer()
    {
        const auto twice = std::ranges::adjacent_find(m_ranks);
        const bool differ = twice == m_ranks.end();
        tell("guard", differ ? 0x1F : 3U << (twice - m_ranks.begin()), [&] {
            return differ ? Text::tr("The guard: the five ranks differ, so the test below can be trusted.")
                          : Text::tr("The guard: %1 appears more than once, and a straight has five "
                                     "different ranks.")
                                .arg(*twice);
        });
        return differ;
    }

    bool isAceHigh()
    {
        const bool equal = m_ranks == aceHigh;
        tell("ace", 0x1F, [&] {
            return equal ? Text::tr(
                               "They are exactly 1 10 11 12 13: the one straight in which the ace is high.")
                         : Text::tr("They are not 1 10 11 12 13, the one straight in which the ace is high.");
        });
        return equal;
    }

    bool search()
    {
        for (int first = 1; first + 4 <= 13; ++first) {
            const Ranks window{first, first + 1, first + 2, first + 3, first + 4};
            Places equal = 0;
            for (int i = 0; i < Hand::playing; ++i)
                equal |= window[i] == m_ranks[i] ? 1U << i : 0;
            if (m_record != nullptr)
                m_record->loop("loop", {QString("low = %1").arg(first), "window = " + arrayText(window)});
            tell("search", equal, [&] {
                return (window == m_ranks ? Text::tr("Slide along 1…13. The window %1 is the hand: found.")
                                          : Text::tr("Slide along 1…13. The window %1 is not the hand."))
                    .arg(arrayText(window));
            });
            if (window == m_ranks)
                return true;
        }
        endLoop();
        return isAceHigh();
    }

    bool noGapFrom(int first)
    {
        for (int i = first; i < Hand::playing; ++i) {
            const int gap = m_ranks[i] - m_ranks[i - 1];
            if (m_record != nullptr)
                m_record->loop("loop", {QString("i = %1").arg(i), QString("gap = %1").arg(gap)});
            tell("gap", 3U << (i - 1), [&] {
                return (gap > 1 ? Text::tr("From %1 to %2 is a gap of %3: too wide.")
                                : Text::tr("From %1 to %2 is a gap of %3, not above 1. Go on."))
                    .arg(m_ranks[i - 1])
                    .arg(m_ranks[i])
                    .arg(gap);
            });
            if (gap > 1)
                return false;
        }
        endLoop();
        return true;
    }

    bool gaps() { return isAceHigh() || noGapFrom(1); }

    bool onePass()
    {
        if (!noGapFrom(2))
            return false;
        const bool fits = m_ranks[1] - m_ranks[0] == 1 || (m_ranks[0] == 1 && m_ranks[1] == 10);
        tell("first", 3, [&] {
            return (fits
                        ? Text::tr(
                              "Last, the first two. They must be neighbours, or 1 and 10; and %1 and %2 are.")
                        : Text::tr("Last, the first two. They must be neighbours, or 1 and 10; but they are "
                                   "%1 and %2."))
                .arg(m_ranks[0])
                .arg(m_ranks[1]);
        });
        return fits;
    }

    Recorder* m_record;
    Ranks m_ranks;
};

} // namespace

Trace traceStraight(const RuleSet& ruleSet, const Hand& hand, StraightWay way, bool guarded)
{
    if (ruleSet.deck.rankMask() != Deck::allRanks)
        return {{},
                Text::tr("These tests are written for the thirteen ranks of a full deck. The method Count "
                         "works with every deck.")};
    Recorder record;
    record.start(ruleSet, hand);
    const Hand cards = record.now.cards;
    if (cards.size() < Hand::playing)
        return {{}, Text::tr("This method needs five cards.")};
    const bool accepted = record.trace.answer = StraightTest(cards, &record).run(way, guarded);
    // The line that returns, by the one that ran before it.
    const QHash<QString, QString> returns{{"guard", "twice"},
                                          {"gap", "wide"},
                                          {"loop", "yes"},
                                          {"search", "found"},
                                          {"ace", way == StraightWay::Gaps ? "found" : "ace"}};
    const bool truly = Facts(ruleSet.deck, cards).run == Hand::playing;
    record.step(returns.value(record.now.line, record.now.line),
                !accepted ? Text::tr("So this is not a straight.")
                : truly   ? Text::tr("So this is a straight.")
                          : Text::tr("So the test says straight, and is wrong: equal ranks have a gap of 0, "
                                       "which is not above 1."),
                Cover::Category);
    return record.trace;
}

Mistakes countFalseStraights(StraightWay way)
{
    Mistakes mistakes;
    forEachClass({}, {}, {}, [&](const HandClass& hands) {
        mistakes.total += hands.weight;
        const Facts facts({}, hands.hand);
        if (facts.run == Hand::playing || !StraightTest(hands.hand, nullptr).run(way, false))
            return;
        mistakes.count += hands.weight;
        // The most convincing impostor has a single pair.
        if (mistakes.example.empty() || (facts.histogram[1] == 3 && facts.frequency[Rank(5)] == 2))
            mistakes.example = hands.hand;
    });
    return mistakes;
}

} // namespace handlab
