#include "pages/TestWorkspace.h"

using namespace handlab;
using namespace handlab::test;

class BuildModelTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheCategoryAndMarksItsCards()
    {
        TestWorkspace window(Page::Build, "As 5s 3h Ac 3d");
        const BuildModel& build = *window.build();
        QCOMPARE(build.title, "Two Pair");
        QCOMPARE(std::ranges::count(build.cards, true, &CardItem::maker), 4);
        const QList<RuleItem> rules = rowsOf<RuleItem>(window.build()->rules());
        QCOMPARE(rules[5].state, RuleState::Failed);
        QCOMPARE(rules[6].state, RuleState::Holds);
        QCOMPARE(rules[7].state, RuleState::Contained);
        QCOMPARE(rules[8].state, RuleState::AlsoHolds);
    }

    void theChancesOfAnIncompleteHandAddUp()
    {
        TestWorkspace window(Page::Build, "As 5s 3h Ad");
        const QList<RuleItem> rules = rowsOf<RuleItem>(window.build()->rules());
        QCOMPARE(rules[5].share, 2.0 / 48);
        QCOMPARE(rules[6].share, 6.0 / 48);
        QCOMPARE(rules[7].share, 40.0 / 48);
        QCOMPARE(
            std::ranges::count(rowsOf<PickerItem>(window.build()->picker()), QString(), &PickerItem::badge),
            52 - 8);
    }

    void aCoveredCategoryLeavesNoTrace()
    {
        TestWorkspace window(Page::Build, "As 5s 3h Ad");
        window.presenter()->toggleCover(Cover::Category);
        QCOMPARE(window.build()->title, "Which category?");
        QCOMPARE(std::ranges::count(window.build()->cards, true, &CardItem::maker), 0);
        QCOMPARE(
            std::ranges::count(rowsOf<RuleItem>(window.build()->rules()), RuleState::Idle, &RuleItem::state),
            9);
    }
};

HANDLAB_TEST(BuildModelTest)
#include "tst_build_model.moc"
