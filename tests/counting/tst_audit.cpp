#include "counting/Audit.h"
#include "support/Support.h"

using namespace handlab;
using namespace handlab::test;

namespace {

RuleSet withDeadStraightFlush()
{
    RuleSet ruleSet = builtIn("standard");
    ruleSet.rules[0].when = question(ruleSet, "histogram[0] == 5 and flush and straight");
    return ruleSet;
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void slotZeroKillsTheStraightFlush()
    {
        const CompiledRules broken(withDeadStraightFlush());
        QCOMPARE(Audit(broken).commentOn(broken.ruleSet(), 0),
                 "Straight Flush never fires: its condition is never true.");
        const std::vector<Change> changes = *compareRuleSets(CompiledRules(builtIn("standard")), broken);
        QCOMPARE(changes.size(), 1U);
        QCOMPARE(changes[0].count, 40);
        QCOMPARE(broken.ruleSet().nameOf(changes[0].to), "Flush");
        QCOMPARE(categoryOf(builtIn("standard"), textOf(changes[0].example)), "Straight Flush");
    }

    void pairAboveFullHouseShadowsIt()
    {
        RuleSet ruleSet = builtIn("standard");
        std::rotate(ruleSet.rules.begin() + 2, ruleSet.rules.begin() + 7, ruleSet.rules.begin() + 8);
        const Audit audit{CompiledRules(ruleSet)};
        QCOMPARE(audit.commentOn(ruleSet, 3), "Full House never fires: it is always shadowed by Pair.");
        QCOMPARE(audit.rows[3].loses, 3744);
    }

    void remarksOnACommonerStrongerCategory()
    {
        const RuleSet& joker = builtIn("joker");
        QCOMPARE(Audit(CompiledRules(joker)).commentOn(joker, 6),
                 "Three of a Kind is more common than the weaker Two Pair.");
        QVERIFY(!compareRuleSets(CompiledRules(joker), CompiledRules(builtIn("standard"))));
    }

    void agreesWithBruteForce()
    {
        QVERIFY(holdsForSeeds(150, [](Random& random) {
            const QByteArray deck = randomDeck(random);
            const CompiledRules rules(randomRuleSet(random, deck));
            const CompiledRules other(randomRuleSet(random, deck));
            const RuleSet& ruleSet = rules.ruleSet();
            const Audit audit(rules);
            if (audit.total > 5000)
                return QString();
            std::vector<std::pair<Count, Count>> expected(ruleSet.rowCount());
            Count changed = 0;
            forEachHand(ruleSet.deck, {audit.size}, [&](const Hand& hand) {
                RuleMask holding = 0;
                forEachReading(ruleSet, hand, hand.size(), [&](const Reading& reading) {
                    for (int rule = 0; rule < ruleSet.size(); ++rule)
                        holding |= ruleSet.rules[rule].when.holds(reading.facts) ? ruleBit(rule) : 0;
                });
                ++expected[ruleSet.rowOf(firstOf(holding))].first;
                for (RuleMask later = holding & (holding - 1); later != 0; later &= later - 1)
                    ++expected[std::countr_zero(later)].second;
                changed += firstOf(holding) != evaluate(other.ruleSet(), hand).category() ? 1 : 0;
            });
            const auto changes = compareRuleSets(rules, other);
            for (const Change& change : *changes)
                changed -= change.count;
            const bool same = std::ranges::equal(audit.rows, expected, {}, [](const Audit::Row& row) {
                return std::pair(row.takes, row.loses);
            });
            return same && changed == 0 ? QString() : toText(ruleSet, {});
        }));
    }
};

HANDLAB_TEST(AuditTest)
#include "tst_audit.moc"
