#include "counting/Chance.h"
#include "counting/Equity.h"
#include "counting/Figures.h"
#include "counting/Simulation.h"
#include "qml/Background.h"
#include "support/Support.h"

using namespace handlab;
using namespace handlab::test;

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void threadsShareOneCompiledRuleSet()
    {
        const SharedRules rules = compile(builtIn("standard"));
        const Condition asked = question(rules->ruleSet(), "suits == 4");
        auto chance = std::async(std::launch::async, [&] { return countChance(*rules, {}, asked).count; });
        auto equity = std::async(std::launch::async, [&] {
            return countEquity(*rules, {{{cards("AsKs")}, {cards("QhQd")}}}).wins(0);
        });
        const Simulation simulation(rules, {7}, 1);
        Progress progress;
        QVERIFY(simulation.deal(0, 3'000'000, &progress, 3) == simulation.deal(0, 3'000'000, nullptr, 1));
        QCOMPARE(chance.get(), 685464);
        QCOMPARE(equity.get(), 787966);
    }

    void theLanguageMayChangeWhileAWorkerFormatsFigures()
    {
        const QLocale before = figureLocale();
        auto worker = std::async(std::launch::async, [] {
            QSet<QString> texts{"2,598,960", "2.598.960"};
            for (int i = 0; i < 20'000; ++i)
                texts << formatCount(2'598'960);
            return texts.size();
        });
        for (int i = 0; i < 20'000; ++i)
            setFigureLocale(QLocale(i % 2 == 0 ? QLocale::English : QLocale::Italian));
        QCOMPARE(worker.get(), 2);
        QCOMPARE(formatCount(2'598'960), "2.598.960");
        setFigureLocale(before);
    }

    void onlyTheNewestWorkDelivers()
    {
        const Simulation simulation(compile(builtIn("standard")), {}, 1);
        QList<Count> delivered;
        Background background;
        for (const Count deals : {Simulation::maxDeals, Count{1}, Simulation::maxDeals, Count{5000}})
            background.start([simulation, deals](
                                 Progress* progress) { return simulation.deal(0, deals, progress, 2).total; },
                             [&](Count total) { delivered << total; });
        QTRY_VERIFY_WITH_TIMEOUT(!background.busy(), 60'000);
        QCOMPARE(delivered, QList<Count>{5000});
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "tst_threads.moc"
