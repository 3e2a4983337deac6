#include "pages/TestWorkspace.h"

using namespace handlab;
using namespace handlab::test;

class StepsModelTest : public QObject {
    Q_OBJECT

private slots:
    void eachFamilyOffersItsOwnMethods()
    {
        TestWorkspace window(Page::Steps, "2h 5h 9h Jh Kh");
        StepsModel& steps = *window.steps();
        steps.setFamily(MethodFamily::Straight);
        QCOMPARE(steps.method(), Method::StraightSearch);
        steps.setWay(2);
        QCOMPARE(steps.method(), Method::StraightPass);
        QVERIFY(steps.hasGuard());
        steps.setMethod(Method::FlushSet);
        QCOMPARE(steps.ways()[steps.way()], "Different suits");
    }

    void thePositionStaysInsideTheTraceAndANewHandRewindsIt()
    {
        TestWorkspace window(Page::Steps, "As 5s 3h Ac 3d");
        StepsModel& steps = *window.steps();
        steps.setPosition(1000);
        QCOMPARE(steps.position(), steps.count() - 1);
        QVERIFY(steps.sentence.endsWith("Two Pair."));
        window.hand()->removeAt(0);
        QCOMPARE(steps.position(), 0);
    }

    void aBrokenPatternIsRefusedAndChangesNothing()
    {
        TestWorkspace window(Page::Steps, "6h 6d 6s 6c 3s");
        window.steps()->setMethod(Method::RegexSorted);
        window.finish();
        const StepsState before = window.steps()->state();
        QVERIFY(window.steps()->editPattern("(.").message.contains("broken pattern"));
        QVERIFY(window.steps()->state() == before);
    }
};

HANDLAB_TEST(StepsModelTest)
#include "tst_steps_model.moc"
