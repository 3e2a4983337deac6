#include "sampling/Sample.h"

#include <QScopeGuard>
#include <future>

namespace handlab {

Sample::Sample(const RequestRules& rules, const Request& request)
    : m_request(request), m_deck((*rules).deck())
{
    if (request.readsVerdict())
        m_classifier.emplace(*rules);
}

void Sample::add(std::span<const Card> cards)
{
    Facts facts = Facts::ofDealt(m_deck, cards);
    if (m_classifier) {
        const Verdict verdict = (*m_classifier)(Hand(cards));
        facts.category = verdict.category();
        facts.special = verdict.strength.special();
        facts.contains = verdict.contains;
    }
    ++m_all;
    if (!m_request.condition.holds(facts))
        return;
    Values values{};
    std::ranges::transform(m_request.quantities, values.begin(),
                           [&facts](const Quantity& quantity) { return quantity.valueOf(facts); });
    ++m_counts[values];
}

void Sample::add(const Sample& other)
{
    m_all += other.m_all;
    for (const auto& [values, count] : other.m_counts)
        m_counts[values] += count;
}

Distribution Sample::counts() const
{
    Distribution result{{}, 0, m_all};
    for (const auto& [values, count] : m_counts) {
        result.cells.push_back({values, count});
        result.total += count;
    }
    return result;
}

// Dealer chooses sets of at most seven cards, and favours some orders of them, so this draws card by card.
Result<Distribution> simulate(const CompiledRules& rules, const Request& request, std::uint64_t seed,
                              Count deals, int threads)
{
    if (const Problem problem = checkForDealing(rules.deck(), request))
        return *problem;
    constexpr Count blockSize = 4096;
    const RequestRules asNeeded(rules, request);
    const Situation& situation = request.situation;
    const std::vector<Card> stock = cardsLeft(rules.deck(), situation.taken());
    const Count blocks = (deals + blockSize - 1) / blockSize;
    std::atomic<Count> nextBlock = 0;
    const auto work = [&] {
        Sample sample(asNeeded, request);
        std::vector<Card> left;
        std::vector<Card> cards;
        for (Count block = 0; (block = nextBlock++) < blocks;) {
            Work::advance(blockSize * situation.size,
                          static_cast<double>(block) / static_cast<double>(blocks));
            Random random(seed, static_cast<std::uint64_t>(block));
            for (Count deal = block * blockSize; deal < std::min((block + 1) * blockSize, deals); ++deal) {
                left = stock;
                cards.assign(situation.given.begin(), situation.given.end());
                while (std::ssize(cards) < situation.size)
                    cards.push_back(drawFrom(left, random));
                sample.add(cards);
            }
        }
        return sample;
    };
    std::vector<std::future<Sample>> helpers;
    for (Count i = 1;
         i < std::min<Count>(threads > 0 ? threads : std::thread::hardware_concurrency(), blocks); ++i)
        helpers.push_back(std::async(std::launch::async, work));
    const auto stopHelpers = qScopeGuard([&] { nextBlock = blocks; });
    Sample sample = work();
    for (auto& helper : helpers)
        sample.add(helper.get());
    return sample.counts();
}

} // namespace handlab
