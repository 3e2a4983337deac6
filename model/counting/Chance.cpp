#include "counting/Chance.h"

#include "counting/HandClasses.h"
#include "counting/compiled/Classifier.h"
#include "counting/compiled/Stock.h"
#include "rules/Readings.h"

#include <string>

namespace handlab {
namespace {

/// How the hands of a class spread over the suit counts.
struct Spread {
    std::vector<std::pair<SuitCounts, Count>> ways;
    Count total = 0;
};

/// A question may name suits, but walking suit layouts would take seconds. So the walk is by ranks, and
/// classes are pooled where the question sees the same ranks and their suits spread in the same way. Each
/// pool is then asked once for each suit count.
class ChanceCounter {
public:
    ChanceCounter(const CompiledRules& rules, const Situation& situation, const Condition& asked,
                  const Condition& given)
        : m_deck(rules.deck()), m_classifier(rules), m_stock(m_deck, situation.taken()),
          m_conditions{&asked, &given}, m_detail(ClassDetail(asked) | ClassDetail(given)),
          m_readsSuits(m_detail.detail != SuitDetail::None)
    {
        for (const Condition* condition : m_conditions)
            m_readsCategories =
                m_readsCategories || condition->uses(Operation::Is) || condition->uses(Operation::Contains);
        m_detail.detail = SuitDetail::None;
        if (m_readsCategories)
            m_detail = m_detail | ClassDetail(rules.ruleSet());
    }

    ClassDetail classDetail() const { return m_detail; }

    void add(const HandClass& hands)
    {
        const Hand naturals =
            m_deck.wildCount() == 0 ? hands.hand : hands.hand.at(~wildPlaces(m_deck, hands.hand));
        Facts facts(m_deck, naturals, hands.hand.size() - naturals.size());
        facts.cards = hands.hand.size();
        if (m_readsCategories) {
            const Verdict verdict = m_classifier(hands.hand);
            facts.category = verdict.category();
            facts.contains = verdict.contains;
        }
        if (!m_readsSuits || hands.free == 0)
            return ask(facts, hands.weight);

        const std::uint64_t kind = kindOfSpread(hands);
        m_key.assign(reinterpret_cast<const char*>(&kind), sizeof kind);
        for (const Condition* condition : m_conditions)
            for (const Condition::Node& node : condition->nodes())
                if (node.isTerm() && !node.readsSuits())
                    m_key += static_cast<char>(condition->valueOf(node, facts));
        m_pools.try_emplace(m_key, Pool{hands, facts, 0}).first->second.weight += hands.weight;
    }

    Chance finish()
    {
        std::unordered_map<std::uint64_t, Spread> spreads;
        for (auto& [key, pool] : m_pools) {
            const auto [entry, isNew] = spreads.try_emplace(kindOfSpread(pool.example));
            if (isNew)
                entry->second = spreadOf(pool.example);
            for (const auto& [suits, ways] : entry->second.ways) {
                pool.facts.suits = suits;
                ask(pool.facts, pool.weight / entry->second.total * ways);
            }
        }
        return m_chance;
    }

private:
    struct Pool {
        HandClass example;
        Facts facts;
        Count weight;
    };

    void ask(const Facts& facts, Count hands)
    {
        m_chance.all += hands;
        if (!m_conditions[1]->holds(facts))
            return;
        m_chance.total += hands;
        m_chance.count += m_conditions[0]->holds(facts) ? hands : 0;
    }

    unsigned suitsOpenTo(const HandClass& hands, Rank rank) const
    {
        const int index = m_deck.indexOf(rank);
        unsigned open = 0;
        for (int suit = 0; suit < m_stock.suits; ++suit)
            open |= suit == hands.flushSuit ? 0 : (m_stock.bySuit[suit] >> index & 1U) << suit;
        return open;
    }

    SuitCounts fixedSuits(const HandClass& hands) const
    {
        return SuitCounts(hands.hand.at(~hands.free & ~wildPlaces(m_deck, hands.hand)));
    }

    /// Equal for classes with the same spread. From the top: 3 bits for the longest suit allowed, 3 for each
    /// suit's fixed cards, and 7 for each free rank (how many, and the suits open to it), in sorted order.
    std::uint64_t kindOfSpread(const HandClass& hands) const
    {
        const FrequencyTable free(hands.hand.at(hands.free));
        std::array<unsigned, Hand::capacity> ranks{};
        int count = 0;
        for (RankMask left = free.held(); left != 0; left &= left - 1) {
            const Rank rank(std::countr_zero(left));
            int place = count++;
            const unsigned entry = static_cast<unsigned>(free[rank]) << 4 | suitsOpenTo(hands, rank);
            for (; place > 0 && ranks[place - 1] < entry; --place)
                ranks[place] = ranks[place - 1];
            ranks[place] = entry;
        }
        auto kind = static_cast<std::uint64_t>(hands.longestSuit);
        const SuitCounts fixed = fixedSuits(hands);
        for (const Suit suit : allSuits)
            kind = kind << 3 | static_cast<unsigned>(fixed[suit]);
        for (const unsigned entry : ranks)
            kind = kind << 7 | entry;
        return kind;
    }

    Spread spreadOf(const HandClass& hands) const
    {
        const FrequencyTable free(hands.hand.at(hands.free));
        Spread spread{{{fixedSuits(hands), 1}}};
        for (RankMask left = free.held(); left != 0; left &= left - 1) {
            const Rank rank(std::countr_zero(left));
            Spread next;
            for (const auto& [before, ways] : spread.ways) {
                const auto step = [](SuitCounts counts, int suit) {
                    return counts.add(allSuits[suit]), counts;
                };
                drawFromSuit(
                    suitsOpenTo(hands, rank), free[rank], before, step,
                    [&, ways = ways](SuitCounts counts, unsigned) {
                        if (counts.longest() > hands.longestSuit)
                            return;
                        const auto same =
                            std::ranges::find(next.ways, counts, &std::pair<SuitCounts, Count>::first);
                        (same == next.ways.end() ? next.ways.emplace_back(counts, 0) : *same).second += ways;
                        next.total += ways;
                    });
            }
            spread = std::move(next);
        }
        return spread;
    }

    const Deck& m_deck;
    Classifier m_classifier;
    const Stock m_stock;
    std::array<const Condition*, 2> m_conditions;
    ClassDetail m_detail;
    bool m_readsSuits;
    bool m_readsCategories = false;
    std::string m_key;
    std::unordered_map<std::string, Pool> m_pools;
    Chance m_chance;
};

} // namespace

Chance countChance(const CompiledRules& rules, const Situation& situation, const Condition& asked,
                   const Condition& given)
{
    ChanceCounter counter(rules, situation, asked, given);
    forEachClass(rules.deck(), situation, counter.classDetail(),
                 [&](const HandClass& hands) { counter.add(hands); });
    return counter.finish();
}

} // namespace handlab
