#include "teaching/homework/Judge.h"

#include "teaching/homework/Trial.h"
#include "teaching/steps/RegexMethod.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <mutex>

namespace handlab {

Problem checkJudging(const RuleSet& ruleSet, const JudgeOptions& options)
{
    if (options.functions && checkRegexApplies(ruleSet))
        return Error{Text::tr("the five functions are for standard poker, and this rule set is different")};
    return checkTestable(ruleSet.deck, options.notation == Notation::TwoLine);
}

std::vector<Marks> judge(const CompiledRules& rules, const QList<Submission>& programs,
                         const JudgeOptions& options,
                         const std::function<void(qsizetype, const Marks&)>& marked)
{
    constexpr int glance = 40;
    constexpr std::int64_t stepsInAGlance = 4'000'000;
    const TestSet tests = [&] {
        // Or its progress, which never goes back, would fill the bar before any program has run.
        const Work unseen(stepsInAGlance, [](double) { return true; });
        return TestSet(rules, options.all);
    }();
    std::vector<Marks> marks(programs.size());
    std::atomic<bool> stop = false;
    std::atomic<int> done = 0;
    std::mutex telling;
    QThreadPool workers;
    const auto stopWorkers = qScopeGuard([&] { stop = true; });
    for (qsizetype index = 0; index < programs.size(); ++index)
        workers.start([&, index] {
            try {
                if (stop)
                    return;
                marks[index] = tryProgram(programs[index], rules.ruleSet(), tests, options, stop);
            } catch (const Work::Stopped&) {
                return; // Nobody waits for it any more.
            }
            const std::scoped_lock lock(telling);
            if (marked)
                marked(index, marks[index]);
            ++done;
        });
    while (!workers.waitForDone(glance))
        Work::advance(stepsInAGlance, done / static_cast<double>(programs.size()));
    return marks;
}

} // namespace handlab
