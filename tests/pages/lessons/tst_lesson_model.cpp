#include "pages/TestWorkspace.h"

using namespace handlab;
using namespace handlab::test;

class LessonModelTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneBringsBackEveryPagesState()
    {
        TestWorkspace window(Page::Steps, "As 5s 3h Ac 3d");
        const StepsState steps{Method::StraightGaps, false, {}, CodeLanguage::Cpp, 2};
        const TablesState tables{true,
                                 "sum",
                                 "ranks",
                                 "flush",
                                 {"flush", "suits < 3"},
                                 {{"straight", "has(As)"}},
                                 13,
                                 true,
                                 true,
                                 "7",
                                 TablesView::ClassData,
                                 true,
                                 Accumulation::AtMost,
                                 ShareOf::Row,
                                 SampleView::Repeats,
                                 {"7", "8"},
                                 {"3"},
                                 RowDetail::ByShape,
                                 {{"7", "3", 12, {"flush", "suits < 3"}}}};
        window.steps()->restore(steps);
        window.tables()->change(tables);
        window.simulation()->restore({5, 100, 30});
        window.practice()->restore({true, 99});
        window.lesson()->addScene();
        const QByteArray saved = formatJson(window.lesson()->document()->content());

        TestWorkspace other(Page::Build);
        other.documents()->openFile(other.fileWith("lesson.json", saved));
        other.finish();
        QCOMPARE(other.presenter()->page(), Page::Steps);
        QCOMPARE(other.hand()->text(), "As 5s 3h Ac 3d");
        QCOMPARE(other.steps()->state().position, 2);
        QCOMPARE(other.steps()->method(), steps.method);
        QVERIFY(other.tables()->state() == tables);
        QVERIFY(other.simulation()->state() == window.simulation()->state());
        QVERIFY(other.practice()->state() == window.practice()->state());
    }

    void leavingALessonPutsBackWhatTheUserHad()
    {
        TestWorkspace window(Page::Rules, "As Ad");
        window.player()->playBuiltIn(0);
        window.player()->moveBy(1);
        QCOMPARE(window.presenter()->page(), Page::Build);
        window.presenter()->setPresenting(false);
        QCOMPARE(window.presenter()->page(), Page::Rules);
        QCOMPARE(window.hand()->text(), "As Ad");
    }
};

HANDLAB_TEST(LessonModelTest)
#include "tst_lesson_model.moc"
