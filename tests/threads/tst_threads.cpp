#include "counting/Distribution.h"
#include "counting/Figures.h"
#include "equity/Equity.h"
#include "qml/session/BackgroundTask.h"
#include "sampling/Simulation.h"
#include "support/Support.h"

using namespace handlab;
using namespace handlab::test;

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void threadsShareOneCompiledRuleSet()
    {
        const LazyRules lazy(builtIn("standard"));
        const Condition asked = question(lazy.ruleSet(), "suits == 4");
        auto chance =
            std::async(std::launch::async, [&] { return countChance(*lazy.compiled(), {}, asked)->count; });
        auto equity = std::async(std::launch::async, [&] {
            return countEquity(*lazy.compiled(), {{{cards("AsKs")}, {cards("QhQd")}}}).wins(0);
        });
        const Simulation simulation(lazy.compiled(), {7}, 1);
        QVERIFY(simulation.deal(0, 3'000'000, 3) == simulation.deal(0, 3'000'000, 1));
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

    void aStaleResultNeverReplacesANewerOne()
    {
        std::binary_semaphore started(0);
        std::binary_semaphore mayEnd(0);
        QList<int> delivered;
        const auto deliver = [&](int result) { delivered << result; };
        BackgroundTask task;
        task.start(
            [&] {
                Work::spend(BackgroundTask::stepsOnTheSpot + 1);
                started.release();
                mayEnd.acquire();
                return 1;
            },
            deliver);
        started.acquire();
        task.start([] { return 2; }, deliver);
        mayEnd.release();
        BackgroundTask::pool().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(delivered, QList<int>{2});
    }

    void endlessWorkEndsWhenCancelledOrHidden()
    {
        bool delivered = false;
        BackgroundTask task;
        task.start(
            [] {
                while (true)
                    Work::spend(100);
                return 0;
            },
            [&](int) { delivered = true; });
        task.setPaused(true);
        QVERIFY(BackgroundTask::pool().waitForDone(60'000));
        task.setPaused(false);
        QVERIFY(task.busy());
        task.cancel();
        QVERIFY(BackgroundTask::pool().waitForDone(60'000));
        QCoreApplication::processEvents();
        QVERIFY(task.cancelled() && !task.busy() && !delivered);
    }
};

HANDLAB_TEST(ThreadsTest)
#include "cards/Work.h"
#include "tst_threads.moc"
#include <future>
#include <semaphore>
