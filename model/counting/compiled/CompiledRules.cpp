#include "counting/compiled/CompiledRules.h"

#include <map>

namespace handlab {
namespace {

using Id = Multisets::Id;
using Verdicts = std::vector<Verdict>;

constexpr unsigned lowestBit(unsigned mask)
{
    return 1U << std::countr_zero(mask);
}

/// Grows the verdicts on five-card classes into verdicts on whole hands: first downwards, where each wild
/// card takes the best rank, then upwards, where each extra card adds choices of five.
class LookupBuilder {
public:
    LookupBuilder(const Deck& deck, const ClassTable& classes) : m_ranks(deck.rankCount()), m_classes(classes)
    {
    }

    bool flushNeverHurts(int wilds) const
    {
        for (unsigned mask = 0; mask < maskCount(); ++mask)
            if (std::popcount(mask) == Hand::playing) {
                const Id id = m_sets.addAll(Multisets::empty, mask);
                if ((m_classes.at(id, 0, wilds).contains &
                     ~m_classes.at(id, m_classes.flushGroup(), wilds).contains) != 0)
                    return false;
            }
        return true;
    }

    /// Grows the result of standIns. `fewer` is the result for one wild card less.
    Verdicts byRanks(int wilds, Verdicts verdicts, const Verdicts& fewer) const
    {
        const int room = Hand::capacity - wilds;
        verdicts.resize(Multisets::first(room + 1));
        Work::spend(4 * std::ssize(verdicts));
        for (int size = 0; size <= room; ++size) {
            // Up to five cards all play: a part adds to what the hand contains, but not to its strength.
            const auto inherit = [](Verdict& whole, const Verdict& part, bool mayPlay) {
                whole.join(mayPlay ? part : Verdict{part.contains, {}});
            };
            const Id last = Multisets::end(size, m_ranks);
            for (Id id = Multisets::first(size); id < last; ++id) {
                if (wilds > 0)
                    inherit(verdicts[id], fewer[id], size + wilds > Hand::playing);
                const Verdict part = verdicts[id];
                for (int rank = 0; rank < m_ranks && size < room; ++rank)
                    inherit(verdicts[m_sets.add(id, rank)], part, size + wilds >= Hand::playing);
            }
        }
        return verdicts;
    }

    Verdicts bySuit(int wilds, const Verdicts& fewer) const
    {
        Verdicts verdicts(maskCount());
        for (unsigned mask = maskCount(); mask-- > 0 && wilds <= Hand::playing;) {
            const int size = std::popcount(mask);
            if (size == Hand::playing)
                verdicts[mask] =
                    m_classes.at(m_sets.addAll(Multisets::empty, mask), m_classes.flushGroup(), wilds);
            for (unsigned left = mask; left != 0 && size <= Hand::playing && size + wilds > Hand::playing;
                 left &= left - 1)
                verdicts[mask ^ lowestBit(left)].join(verdicts[mask]);
        }
        for (unsigned mask = 0; mask < maskCount(); ++mask) {
            const int cards = std::popcount(mask) + wilds;
            if (cards <= Hand::playing || cards > Hand::capacity)
                continue;
            verdicts[mask] = wilds > 0 ? fewer[mask] : Verdict();
            for (unsigned left = mask; left != 0; left &= left - 1)
                verdicts[mask].join(verdicts[mask ^ lowestBit(left)]);
        }
        return verdicts;
    }

    Verdicts standIns(int wilds) const
    {
        Verdicts verdicts(ClassTable::size);
        for (Id id = 0; id < ClassTable::size; ++id)
            if (wilds == 0 || m_classes.isReachable(id))
                verdicts[id] = m_classes.at(id, 0, wilds);
        for (int open = 1; open <= wilds; ++open) {
            Verdicts before(Multisets::first(Hand::playing - open + 1));
            for (Id id = 0; id < before.size(); ++id)
                for (int rank = 0; rank < m_ranks; ++rank)
                    before[id].join(verdicts[m_sets.add(id, rank)]);
            verdicts = std::move(before);
        }
        return verdicts;
    }

private:
    unsigned maskCount() const { return 1U << m_ranks; }

    int m_ranks;
    const ClassTable& m_classes;
    const Multisets& m_sets = Multisets::instance();
};

} // namespace

CompiledRules::CompiledRules(RuleSet ruleSet) : m_ruleSet(std::move(ruleSet)), m_classes(m_ruleSet)
{
    const LookupBuilder builder(deck(), m_classes);
    const int mostWilds = std::min(deck().wildCount(), Hand::capacity);
    // With one suit, the copies in five of a kind are a flush that no mask can hold.
    if (m_ruleSet.suitDetail() > SuitDetail::Flush || (deck().suitCount() == 1 && mostWilds > 0))
        return;
    for (int wilds = 0; wilds <= std::min(mostWilds, Hand::playing); ++wilds)
        if (!builder.flushNeverHurts(wilds))
            return;

    std::map<std::pair<RuleMask, int>, std::uint32_t> known;
    // Neighbours are mostly alike, so a small cache spares most searches.
    std::array<std::uint32_t, 256> recent{};
    const auto outcomeOf = [&](const Verdict& verdict) {
        const Category category = verdict.category();
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        const std::uint64_t hashByte = (verdict.contains * goldenRatio) >> 56;
        std::uint32_t& id = recent[hashByte];
        if (m_outcomes.empty() || m_outcomes[id].contains != verdict.contains ||
            m_outcomes[id].category != category) {
            const auto [entry, isNew] =
                known.try_emplace({verdict.contains, category.value_or(-1)}, m_outcomes.size());
            id = entry->second;
            if (isNew)
                m_outcomes.push_back({category, verdict.contains});
        }
        return id;
    };
    const auto pack = [&](const Verdicts& verdicts) {
        Lookup lookup{std::vector<Strength>(verdicts.size()), std::vector<std::uint32_t>(verdicts.size())};
        std::ranges::transform(verdicts, lookup.strength.begin(), &Verdict::strength);
        std::ranges::transform(verdicts, lookup.outcome.begin(), outcomeOf);
        return lookup;
    };
    Verdicts byRanks;
    Verdicts bySuit;
    for (int wilds = 0; wilds <= mostWilds; ++wilds) {
        m_whole.push_back(wilds <= Hand::playing ? builder.standIns(wilds) : Verdicts());
        byRanks = builder.byRanks(wilds, m_whole.back(), byRanks);
        bySuit = builder.bySuit(wilds, bySuit);
        m_byRanks.push_back(pack(byRanks));
        m_bySuit.push_back(pack(bySuit));
    }
}

SharedRules LazyRules::compiled() const
{
    if (const std::scoped_lock lock(m_mutex); m_compiled)
        return m_compiled;
    SharedRules fresh = compile(m_ruleSet);
    const std::scoped_lock lock(m_mutex);
    if (!m_compiled)
        m_compiled = std::move(fresh);
    return m_compiled;
}

} // namespace handlab
