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
        const TablesState tables{TablesView::Question, true, "7", true, 3, RowDetail::ByShape};
        window.steps()->restore(steps);
        window.tables()->restore(tables);
        window.question()->ask("flush", "suits < 3");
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
        QVERIFY(other.question()->state() == window.question()->state());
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
