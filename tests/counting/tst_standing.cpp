#include "counting/Standing.h"
#include "support/Support.h"

using namespace handlab;
using namespace handlab::test;

class StandingTest : public QObject {
    Q_OBJECT

private slots:
    void kingsAndFives()
    {
        const Standing standing =
            StrengthTable(standard(), 5)
                .standingOf(evaluate(builtIn("standard"), cards("Ks 5d Kh 9c 5c")).strength);
        QCOMPARE(standing.beats, 2493516);
        QCOMPARE(standing.ties, 144);
        QCOMPARE(standing.of, 2598960);
        QCOMPARE(standing.inCategory, 123552);
    }

    void agreesWithComparingEveryHand()
    {
        QVERIFY(holdsForSeeds(40, [](Random& random) {
            const RuleSet ruleSet = randomRuleSet(random, randomDeck(random));
            Situation situation{1 + random.below(7)};
            while (totalOf(ruleSet.deck, situation) > 3000 || check(ruleSet.deck, situation))
                --situation.size;
            const Strength mine =
                evaluate(ruleSet, dealHand(ruleSet.deck, situation.size, {}, random)).strength;
            Standing plain;
            forEachHand(ruleSet.deck, situation, [&](const Hand& hand) {
                const Strength other = evaluate(ruleSet, hand).strength;
                plain.beats += other < mine ? 1 : 0;
                plain.ties += other == mine ? 1 : 0;
            });
            const Standing fast = StrengthTable(CompiledRules(ruleSet), situation.size).standingOf(mine);
            return fast.beats == plain.beats && fast.ties == plain.ties ? QString()
                                                                        : toText(ruleSet, situation);
        }));
    }
};

HANDLAB_TEST(StandingTest)
#include "tst_standing.moc"
