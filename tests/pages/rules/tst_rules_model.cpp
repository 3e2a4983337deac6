#include "pages/TestWorkspace.h"

using namespace handlab;
using namespace handlab::test;

class RulesModelTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstEditMakesACopyThatIsCounted()
    {
        TestWorkspace window(Page::Rules);
        window.rules()->moveRule(7, 0);
        window.finish();
        QCOMPARE(window.rules()->names()[window.rules()->inUse()], "Standard poker (copy)");
        const QList<RuleDraft> rows = rowsOf<RuleDraft>(window.audit()->rules());
        QCOMPARE(rows[0].takes, "1,101,984");
        QVERIFY(rows[3].dead);
    }

    void aBrokenDraftLeavesTheLastGoodRulesInUse()
    {
        TestWorkspace window(Page::Rules, "As Ad");
        window.rules()->setCondition(7, "histgram[2] == 1");
        window.finish();
        QCOMPARE(rowsOf<RuleDraft>(window.audit()->rules())[7].whenFault.length, 8);
        QCOMPARE(window.hand()->ruleSet().rules[7].when.text(), "histogram[2] == 1");
    }

    void aRankLeavesTheDeckAndTheHand()
    {
        TestWorkspace window(Page::Rules, "As 9d");
        window.rules()->toggleRank(14, false);
        QCOMPARE(window.rules()->deck().size, 48);
        QCOMPARE(window.hand()->text(), "9d");
    }
};

HANDLAB_TEST(RulesModelTest)
#include "tst_rules_model.moc"
