#include "counting/HandClasses.h"
#include "support/Support.h"
#include "teaching/steps/Groups.h"
#include "teaching/steps/RegexMethod.h"

using namespace handlab;
using namespace handlab::test;

namespace {

const RuleSet& standardRules()
{
    return builtIn("standard");
}

QString disagreement(const Hand& hand)
{
    static const PatternSet sorted(true);
    static const PatternSet unsorted(false);
    const Evaluation truth = evaluate(standardRules(), hand);
    bool agree = traceCount(standardRules(), hand).category == truth.category() &&
                 traceRegex(standardRules(), hand, sorted).category == truth.category() &&
                 traceRegex(standardRules(), hand, unsorted).category == truth.category();
    for (int way = 0; way < 3; ++way)
        agree = agree &&
                traceFlush(standardRules(), hand, static_cast<FlushWay>(way)).answer ==
                    (truth.best.facts.suits.longest() == 5) &&
                traceStraight(standardRules(), hand, static_cast<StraightWay>(way)).answer ==
                    (truth.best.facts.run == 5);
    return agree ? QString() : textOf(hand);
}

/// The highest rank held at least so often, other than `except`.
std::optional<Rank> highest(const Hand& hand, int times, std::optional<Rank> except = {})
{
    for (const Card card : hand.sorted())
        if (FrequencyTable(hand)[card.rank()] >= times && card.rank() != except)
            return card.rank();
    return {};
}

std::optional<RankPair> withPair(const Hand& hand, int times)
{
    const auto first = highest(hand, times);
    const auto second = highest(hand, 2, first);
    return first && second ? std::optional(RankPair{*first, *second}) : std::nullopt;
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private slots:
    void allAgreeOnEveryFiveCardClass()
    {
        int classes = 0;
        forEachClass({}, {}, ClassDetail(standardRules()), [&](const HandClass& hands) {
            ++classes;
            QCOMPARE(disagreement(hands.hand), QString());
        });
        QCOMPARE(classes, 7462);
    }

    void allAgreeOnLargerHandsInAnyOrder()
    {
        QVERIFY(holdsForSeeds(2000, [](Random& random) {
            const Deck thin(random.pick(std::array{Deck::allRanks, 0x407CU, 0x7E00U}),
                            2 + 2 * random.below(2), 0, 0);
            return disagreement(dealHand(thin, 6 + random.below(2), {}, random));
        }));
    }

    void countFollowsEveryRuleSet()
    {
        QVERIFY(holdsForSeeds(300, [](Random& random) {
            const RuleSet& ruleSet = builtIn(random.pick(builtInRuleSets()));
            const Hand hand = dealHand(ruleSet.deck, 1 + random.below(7), {}, random);
            return traceCount(ruleSet, hand).category == evaluate(ruleSet, hand).category()
                       ? QString()
                       : ruleSet.name + textOf(hand);
        }));
    }

    void groupsGiveTheHighestRanksThatFit()
    {
        QCOMPARE(findFourOfAKind(cards("6H 6D 6S 6C 3S")), Rank(6));
        QCOMPARE(findFourOfAKind(cards("6♦ 3♠ 6♥ 6♠ 6♣")), Rank(6));
        QVERIFY(!findFourOfAKind(cards("6H 6D 6S 4C 3S")));
        QCOMPARE(stripSuits("10h 10♦ as Kc"), "TTAK");
        QVERIFY(holdsForSeeds(3000, [](Random& random) {
            const Hand hand = dealHand(Deck(0x4430, 4, 0, 0), 1 + random.below(7), {}, random);
            const bool right = findFourOfAKind(hand) == highest(hand, 4) &&
                               findThreeOfAKind(hand) == highest(hand, 3) &&
                               findPair(hand) == highest(hand, 2) && findTwoPair(hand) == withPair(hand, 2) &&
                               findFullHouse(hand) == withPair(hand, 3);
            return right ? QString() : textOf(hand);
        }));
    }

    void unguardedTestsAcceptTooMuch()
    {
        QCOMPARE(countFalseStraights(StraightWay::Search).count, 0);
        QCOMPARE(countFalseStraights(StraightWay::Gaps).count, 22896);
        const Mistakes mistakes = countFalseStraights(StraightWay::OnePass);
        QCOMPARE(mistakes.count, 15988);
        QVERIFY(traceStraight(standardRules(), mistakes.example, StraightWay::OnePass, false).answer);
    }

    void patternsAreCheckedOnAllHands()
    {
        PatternSet patterns(false);
        QCOMPARE(checkPatterns(standardRules(), patterns)->count, 0);
        patterns = PatternSet(true);
        QVERIFY(!patterns.replace(indexOf(Kind::Four), R"(^.?(.)\1{3})"));
        QCOMPARE(checkPatterns(standardRules(), patterns)->count, 0);
        QVERIFY(!patterns.replace(indexOf(Kind::Flush), "s{5}"));
        const Mistakes mistakes = *checkPatterns(standardRules(), patterns);
        QCOMPARE(mistakes.count, 5108 / 4 * 3);
        QCOMPARE(mistakes.total, 2598960);
        QCOMPARE(patterns.replace(indexOf(Kind::Pair), "(.))")->position, 3);
    }

    void laterPatternsMatchToo()
    {
        const Step last = traceRegex(standardRules(), cards("6h 6d 6s 6c 3s"), PatternSet(true)).steps.last();
        QCOMPARE(last.holding, ruleBit(indexOf(Kind::Four)) | ruleBit(indexOf(Kind::Three)) |
                                   ruleBit(indexOf(Kind::Pair)) | ruleBit(indexOf(Kind::HighCard)));
    }

    void patternsStandOnlyForPoker()
    {
        QVERIFY(!checkRegexApplies(standardRules()));
        RuleSet swapped = standardRules();
        std::swap(swapped.rules[2], swapped.rules[3]);
        QVERIFY(checkRegexApplies(swapped));
        QVERIFY(checkRegexApplies(builtIn("simple")));
    }
};

HANDLAB_TEST(MethodsTest)
#include "tst_methods.moc"
