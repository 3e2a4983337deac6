#include "counting/Distribution.h"

#include "counting/distribution/Counter.h"

namespace handlab {

Count Distribution::countOf(const Values& values) const
{
    const auto cell = std::ranges::lower_bound(cells, values, {}, &Cell::values);
    return cell != cells.end() && cell->values == values ? cell->count : 0;
}

Result<Distribution> distribution(const CompiledRules& rules, const Request& request)
{
    if (const Problem problem = checkRequest(rules.deck(), request))
        return *problem;
    Counter counter(rules, request, false);
    if (const Problem problem = counter.run())
        return *problem;
    Distribution result;
    Numbering seen(Values().size());
    result.all = counter.forEachEnding([&](const Counter::Ending& ending) {
        const int cell = seen.numberOf(ending.values);
        if (cell == std::ssize(result.cells))
            result.cells.push_back({ending.values});
        result.cells[cell].count += ending.count;
        result.total += ending.count;
    });
    std::ranges::sort(result.cells, {}, &Distribution::Cell::values);
    return result;
}

Result<std::vector<Card>> randomHand(const CompiledRules& rules, const Request& request, const Values& values,
                                     Random& random)
{
    if (const Problem problem = checkRequest(rules.deck(), request))
        return *problem;
    Counter counter(rules, request, true);
    if (const Problem problem = counter.run())
        return *problem;
    std::optional<Counter::Ending> chosen;
    Count seen = 0;
    counter.forEachEnding([&](const Counter::Ending& ending) {
        if (ending.values == values && random.keeps(ending.count, seen))
            chosen = ending;
    });
    return chosen ? counter.handTo(*chosen, random) : std::vector<Card>();
}

Result<Chance> countChance(const CompiledRules& rules, const Situation& situation, const Condition& asked,
                           const Condition& given)
{
    const auto table = distribution(rules, {situation, {asked}, given});
    if (!table)
        return table.error();
    return Chance{table->total - table->countOf({}), table->total, table->all};
}

} // namespace handlab
