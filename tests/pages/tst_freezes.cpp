#include "cards/Work.h"
#include "pages/TestWorkspace.h"

#include <QJsonArray>

using namespace handlab;
using namespace handlab::test;

namespace {

QByteArray jsonOf(const QStringList& conditions, const QByteArray& deck = "{}")
{
    return formatJson(rulesOf(conditions, deck).source);
}

QByteArray lessonWith(const QByteArray& ruleSet)
{
    const QJsonObject scene{{"rules", "own"}, {"cards", 7}, {"caption", "{{percent: is(\"r0\")}}"}};
    return formatJson(
        {{"ruleSets", QJsonObject{{"own", JsonFile::parse(ruleSet)->root}}}, {"scenes", QJsonArray{scene}}});
}

} // namespace

/// The workers are blocked, so whatever is computed here would hold up the window.
class FreezesTest : public QObject {
    Q_OBJECT

private slots:
    void nothingHoldsTheEventLoop_data()
    {
        QTest::addColumn<QByteArray>("ruleSet");
        QTest::newRow("a named suit") << jsonOf({"suit[hearts] >= 4", "max_freq >= 2", "1"});
        QTest::newRow("wild cards too") << jsonOf({"suit[hearts] > suit[clubs] + 3", "max_freq == 5", "1"},
                                                  R"({"jokers": 2, "wild": "2"})");
        QStringList slow;
        for (int rule = 0; rule < 60; ++rule)
            slow << "matches(\"" + QString("(.?)").repeated(8 + rule % 4) + "[XY]\")";
        QTest::newRow("slow patterns") << jsonOf(slow);
    }

    void nothingHoldsTheEventLoop()
    {
        QFETCH(const QByteArray, ruleSet);
        const BlockedWorkers blocked;
        const ScratchHome home;
        Workspace window(1);
        HandModel& hand = *window.hand();
        const QString rules = home.fileWith("rules.json", ruleSet);
        const QString lesson = home.fileWith("lesson.json", lessonWith(ruleSet));
        const QString hands = home.fileWith("hands.txt", "2s 2h 2d 2c 9h Kd 5c\n");
        const auto show = [&window](Page::Id page) {
            return [&window, page] { window.presenter()->show(page); };
        };
        const std::vector<std::pair<const char*, std::function<void()>>> actions{
            {"open the rules", [&] { window.documents()->openFile(rules); }},
            {"edit a rule", [&] { window.rules()->setCondition(1, "run >= 4"); }},
            {"Build", show(Page::Build)},
            {"paste",
             [&] {
                 hand.paste(hand.deck().jokerCount() > 0 ? "joker joker 2s 2h 2d 2c 9h"
                                                         : "As Ks 2s 2h 2d 2c 9h");
             }},
            {"point at a rule", [&] { window.build()->point(PagePart::Rule, 1, true); }},
            {"Backspace", [&] { hand.removeAt(6); }},
            {"an example", [&] { hand.dealExample(0); }},
            {"Steps", show(Page::Steps)},
            {"Tables", show(Page::Tables)},
            {"a question", [&] { window.tables()->change({.asks = true, .question = {"is(\"r0\")"}}); }},
            {"every size", [&] { window.sentence()->setSize(0); }},
            {"a heat map", [&] { window.tables()->change({.across = "sum", .selected = {"r1"}}); }},
            {"a simulation",
             [&] {
                 window.tables()->showView(TablesView::Simulation);
                 window.simulation()->setDeals(1e6);
             }},
            {"a file", [&] { window.documents()->openFile(hands); }},
            {"Showdown", show(Page::Showdown)},
            {"an open deal", [&] { window.deal()->type("2s 2h | ? ?", {}, false); }},
            {"a whole deal", [&] { window.deal()->type("2s 2h | As Ks", "2d 2c 9h 5s 4s", false); }},
            {"Practice", show(Page::Practice)},
            {"a lesson", [&] { window.documents()->openFile(lesson); }},
            {"its caption", [&] { window.player()->playOwn(); }},
        };
        for (const auto& [name, action] : actions) {
            // An action may start a few tasks, and each gets its try on the spot.
            const Work pause(4 * BackgroundTask::stepsOnTheSpot, [](double) { return false; });
            QVERIFY_THROWS_NO_EXCEPTION(action());
            QVERIFY2(pause.spent() <= 4 * BackgroundTask::stepsOnTheSpot,
                     qPrintable(name + QString(": %1 steps").arg(pause.spent())));
        }
        QVERIFY(window.player()->playing());
        QVERIFY(window.isBusy());
    }

    void cancellingThePageInViewLeavesNoWork()
    {
        const BlockedWorkers blocked;
        const ScratchHome home;
        Workspace window(1);
        window.hand()->setRuleSet(rulesOf({"suit[hearts] >= 4", "1"}));
        window.hand()->setSize(7);
        QVERIFY(window.build()->work()->busy());
        window.presenter()->show(Page::Tables);
        window.tables()->work()->cancel();
        QVERIFY(!window.isBusy());
        window.presenter()->show(Page::Build);
        QVERIFY(window.build()->work()->busy());
    }
};

HANDLAB_TEST(FreezesTest)
#include "tst_freezes.moc"
