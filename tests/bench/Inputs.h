#pragma once

#include "counting/compiled/CompiledRules.h"
#include "io/documents/RuleSetFile.h"
#include "io/notation/CardText.h"

#include <benchmark/benchmark.h>

namespace handlab::bench {

inline SharedRules rulesNamed(const char* name)
{
    return compile(*loadRuleSet(name));
}

inline Hand cards(const char* text)
{
    return *parseHand(QString(text), {});
}

/// Reports the 99th percentile of so many runs, in milliseconds.
inline void reportTail(benchmark::State& state, std::vector<double> seconds)
{
    std::ranges::sort(seconds);
    state.counters["p99_ms"] = 1000 * seconds[seconds.size() * 99 / 100];
}

} // namespace handlab::bench
