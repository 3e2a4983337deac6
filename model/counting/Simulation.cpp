#include "counting/Simulation.h"

#include "counting/Judge.h"
#include "counting/Vectors.h"

#include <QRandomGenerator>

#include <future>

namespace handlab {

Simulation::Simulation(SharedRules rules, const Situation& situation, std::uint64_t seed)
    : m_rules(std::move(rules)), m_dealer(m_rules->deck(), situation, seed),
      m_patterns(PatternRules::recognise(*m_rules, situation.size))
{
}

CategoryTable Simulation::deal(Count first, Count end, Progress* progress, int threads) const
{
    constexpr Count blockSize = Dealer::blockSize;
    const Count chunk = (m_patterns ? 256 : 4) * blockSize;
    std::atomic<Count> nextChunk = first / chunk;
    const auto work = [&] {
        CategoryTable table(m_rules->ruleSet());
        Judge judge(*m_rules);
        PatternCounts patterns{};
        for (Count start = 0; (start = nextChunk++ * chunk) < end;) {
            Count at = std::max(start, first);
            if (!proceed(progress, static_cast<double>(at - first) / static_cast<double>(end - first)))
                break;
            for (const Count stop = std::min(start + chunk, end); at < stop;) {
                const Count block = at / blockSize;
                if (const Count whole = (stop - at) / blockSize;
                    m_patterns && at % blockSize == 0 && whole > 0) {
                    dealInBulk(m_rules->deck(), m_dealer, m_patterns->aceIndex, block, whole, patterns);
                    at += whole * blockSize;
                    continue;
                }
                const Count until = std::min(stop - block * blockSize, blockSize);
                m_dealer.dealBlock(block, static_cast<int>(at % blockSize), static_cast<int>(until),
                                   [&](const Hand& hand) {
                                       const Verdict verdict = judge(hand);
                                       table.add(verdict.category(), verdict.contains, 1);
                                   });
                at = block * blockSize + until;
            }
        }
        for (int pattern = 0; pattern < patternCount && m_patterns; ++pattern)
            table.add(m_patterns->outcomes[pattern].category, m_patterns->outcomes[pattern].contains,
                      patterns[pattern]);
        return table;
    };

    const Count wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
    std::vector<std::future<CategoryTable>> helpers;
    for (Count i = 1; i < std::min(wanted, (end - first) / chunk + 1); ++i)
        helpers.push_back(std::async(std::launch::async, work));
    CategoryTable table = work();
    for (auto& helper : helpers)
        table += helper.get();
    return table;
}

Result<std::uint64_t> parseSeed(const QString& text)
{
    bool fits = false;
    const std::uint64_t seed = text.toULongLong(&fits);
    if (!fits)
        return Error{Text::tr("a seed is a whole number from 0 to 18446744073709551615")};
    return seed;
}

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->bounded(1000U, 1'000'000U);
}

} // namespace handlab
