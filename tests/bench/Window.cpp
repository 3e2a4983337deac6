#include "Inputs.h"
#include "window/Application.h"

#include "io/documents/RuleSetFile.h"
#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

namespace handlab::bench {
namespace {

/// Adds a random card, or takes one out of a full hand.
void clickAtRandom(HandModel& hand, Random& random)
{
    if (hand.count() == hand.size() && random.below(3) == 0)
        hand.clear();
    else
        hand.pick((hand.count() == hand.size() ? random.pick(hand.hand()) : random.pick(hand.deck().cards()))
                      .code());
}

double secondsSince(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void click(benchmark::State& state, const char* rules, int size)
{
    Workspace workspace;
    workspace.hand()->setRuleSet(*loadRuleSet(rules));
    workspace.hand()->setSize(size);
    Random random(1);
    std::vector<double> seconds;
    QElapsedTimer timer;
    for ([[maybe_unused]] auto run : state) {
        timer.start();
        clickAtRandom(*workspace.hand(), random);
        seconds.push_back(secondsSince(timer));
    }
    reportTail(state, seconds);
}
BENCHMARK_CAPTURE(click, five, "standard", 5)->Iterations(3000);
BENCHMARK_CAPTURE(click, seven, "standard", 7)->Iterations(3000);
BENCHMARK_CAPTURE(click, seven_deuces_wild, "deuces-wild", 7)->Iterations(1000);

/// From the start of a frame's layout to its end, over all frames of a click every quarter of a second.
void frame(benchmark::State& state)
{
    Application application;
    QQuickWindow* window = application.show();
    QElapsedTimer timer;
    std::vector<double> seconds;
    runEventsFor(300);
    const QObject listener;
    QObject::connect(window, &QQuickWindow::afterAnimating, &listener, [&] { timer.start(); });
    QObject::connect(window, &QQuickWindow::frameSwapped, &listener,
                     [&] { seconds.push_back(secondsSince(timer)); });
    Random random(1);
    for ([[maybe_unused]] auto run : state) {
        clickAtRandom(*application.workspace().hand(), random);
        runEventsFor(250);
    }
    state.counters["frames"] = static_cast<double>(seconds.size());
    reportTail(state, seconds);
}
BENCHMARK(frame)->Iterations(30);

/// Frames drawn and processor time used while a window with a hand is left alone for five seconds.
void idle(benchmark::State& state)
{
    Application application;
    const QQuickWindow* window = application.show();
    application.workspace().hand()->paste("As 5s 3h Ac");
    runEventsFor(2000);
    int frames = 0;
    const QObject listener;
    QObject::connect(window, &QQuickWindow::frameSwapped, &listener, [&frames] { ++frames; });
    for ([[maybe_unused]] auto run : state)
        runEventsFor(5000);
    state.counters["frames"] = frames;
}
BENCHMARK(idle)->Iterations(1)->MeasureProcessCPUTime();

} // namespace
} // namespace handlab::bench

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
