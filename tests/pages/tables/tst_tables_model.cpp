#include "pages/TestWorkspace.h"

using namespace handlab;
using namespace handlab::test;

class TablesModelTest : public QObject {
    Q_OBJECT

private slots:
    void theTableTakesTheHandAsGivenOnlyWhenAsked()
    {
        TestWorkspace window(Page::Tables, "As Ks");
        QCOMPARE(window.tables()->exact()->total, 2598960);
        window.tables()->restore({.given = true});
        window.finish();
        QCOMPARE(window.tables()->exact()->total, 19600);
        QCOMPARE(window.tables()->exact()->counts[3], 164);
    }

    void aQuestionIsAnsweredOnlyWhileItIsShown()
    {
        TestWorkspace window(Page::Tables);
        window.question()->ask("freq[A] >= 2", "freq[A] >= 1");
        window.finish();
        QCOMPARE(window.question()->headline(), "");
        window.tables()->showView(TablesView::Question);
        window.finish();
        QVERIFY(window.question()->headline().startsWith("2257/18472"));
    }

    void aSimulationDoesNotDependOnItsPortions()
    {
        TestWorkspace window(Page::Tables);
        window.tables()->showView(TablesView::Simulation);
        const auto after = [&window](const QList<double>& portions) {
            for (const double deals : portions) {
                window.simulation()->setDeals(deals);
                window.finish();
            }
            return window.simulation()->table()->csv();
        };
        const QString atOnce = after({5000});
        QCOMPARE(after({0, 1, 77, 5000}), atOnce);
        QVERIFY(after({5001}) != atOnce);
    }

    void aFileListsItsWrongLabelsFirst()
    {
        TestWorkspace window(Page::Build);
        window.documents()->openFile(window.fileWith("answers.csv", "hand,label\nAs Ad,Pair\nAs Kd,Pair\n"));
        window.finish();
        const QList<FileHandItem> listed = rowsOf<FileHandItem>(window.file()->hands());
        QCOMPARE(listed.size(), 1);
        QCOMPARE(listed[0].line, "3");
        QCOMPARE(listed[0].category, "High Card");
    }
};

HANDLAB_TEST(TablesModelTest)
#include "tst_tables_model.moc"
