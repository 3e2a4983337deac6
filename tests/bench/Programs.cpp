// Whole processes.

#include "Inputs.h"
#include "cards/Names.h"
#include "cards/Random.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryFile>

namespace handlab::bench {
namespace {

QByteArray run(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

void commandLine(benchmark::State& state, const char* arguments)
{
    for ([[maybe_unused]] auto turn : state)
        run("handlab-cli", QProcess::splitCommand(QString(arguments)));
}
BENCHMARK_CAPTURE(commandLine, classify, "classify As5s3hAc3d")->UseRealTime();
BENCHMARK_CAPTURE(commandLine, table_seven, "table --cards 7")->UseRealTime();

void firstFrame(benchmark::State& state, const char* program)
{
    for ([[maybe_unused]] auto turn : state)
        state.counters["MiB"] = run(program, {}).toDouble() / 1024;
}
BENCHMARK_CAPTURE(firstFrame, empty, "first-frame-empty")->UseRealTime()->Iterations(10);
BENCHMARK_CAPTURE(firstFrame, handlab, "first-frame-handlab")->UseRealTime()->Iterations(10);

void tallyMillion(benchmark::State& state, bool asNumbers)
{
    QByteArray rows;
    Random random(1);
    for (int row = 0; row < 10'000; ++row) {
        for (const Card card : dealHand({}, 5, {}, random))
            rows += (asNumbers ? QString("%1,%2").arg(indexOf(card.suit()) + 1).arg(card.rank().slot())
                               : textOf(card))
                        .toUtf8() +
                    ',';
        rows.back() = '\n';
    }
    QTemporaryFile file;
    if (!file.open() || file.write(rows.repeated(100)) < 0 || !file.flush())
        return state.SkipWithError("the input cannot be written");
    for ([[maybe_unused]] auto turn : state)
        run("handlab-cli", {"tally", file.fileName()});
}
BENCHMARK_CAPTURE(tallyMillion, text, false)->UseRealTime()->Iterations(2);
BENCHMARK_CAPTURE(tallyMillion, uci, true)->UseRealTime()->Iterations(2);

} // namespace
} // namespace handlab::bench
