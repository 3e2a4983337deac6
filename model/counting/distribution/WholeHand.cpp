#include "counting/distribution/WholeHand.h"

#include "counting/compiled/LayeredTable.h"
#include "counting/compiled/Stock.h"
#include "rules/Readings.h"

#include <QHash>
#include <QVarLengthArray>

namespace handlab {
namespace {

constexpr int unreachable = mostCards + 1;
constexpr int cellBits = 32;

} // namespace

WholeHand::WholeHand(const CompiledRules& rules, const Plan& plan, const std::vector<Stage>& stages)
    : m_rules(rules), m_plan(plan), m_stages(stages), m_readsVerdict(plan.request().readsVerdict()),
      m_usesLookups(m_readsVerdict && rules.hasLookups())
{
    for (const Plan::Node* node : plan.wholeTerms()) {
        if (node->term->keeps == Term::Ranks)
            m_patterns.push_back(node);
        if (node->is("contains"))
            m_contained |= ruleBit(static_cast<int>(node->argument.number));
        if (node->argument.special >= 0)
            m_special |= ruleBit(static_cast<int>(node->argument.number));
    }
    m_leaves = Numbering(2 + m_patterns.size());
    nodeOf({});

    const Deck& deck = rules.deck();
    const Situation& situation = plan.request().situation;
    const SplitHand given(deck, situation.given);
    const FrequencyTable frequency(situation.given.at(~wildPlaces(deck, situation.given)));
    for (int drawn = 0; drawn <= std::min(static_cast<int>(stages[0].stock.size()), situation.draws());
         ++drawn) {
        Nodes& root = m_roots.emplace_back();
        if (m_usesLookups || !m_patterns.empty())
            root.ranks = foldRanks(1, given.wilds + drawn, situation.draws() - drawn, given.ranks, frequency);
        if (m_usesLookups && !deck.isDice())
            std::fill_n(root.others.begin(), deck.suitCount(), foldSuit(1, given.wilds + drawn, 0));
    }
    if (m_readsVerdict && !m_usesLookups)
        foldLayers();
}

Verdict WholeHand::relevant(const Verdict& verdict) const
{
    // Which five cards are best matters only for which special case they are.
    const bool hasSpecials = verdict.category() && (m_special & ruleBit(*verdict.category())) != 0;
    return {verdict.contains & m_contained, hasSpecials ? verdict.strength : verdict.strength.cutTo(0)};
}

Value WholeHand::nodeOf(const Children& children)
{
    const int node = m_nodes.numberOf(children);
    if (node == std::ssize(m_needs)) {
        const auto needOf = [this](Value child) {
            return child < 0 ? 0 : child == 0 ? unreachable : m_needs[child];
        };
        m_needs.push_back(std::min(needOf(children[0]), needOf(children[1]) + 1));
    }
    return node;
}

Value WholeHand::leafOf(const Verdict& verdict, const FrequencyTable& frequency)
{
    QVarLengthArray<Value, 8> leaf{verdict.strength.value(), static_cast<Value>(verdict.contains)};
    Facts facts;
    facts.frequency = frequency;
    for (const Plan::Node* pattern : m_patterns)
        leaf << pattern->term->value(pattern->argument, facts);
    return -1 - m_leaves.numberOf({leaf.data(), m_leaves.width()});
}

Verdict WholeHand::verdictAt(Value leaf) const
{
    if (leaf >= 0)
        return {};
    const std::span<const Value> values = m_leaves[static_cast<int>(-1 - leaf)];
    return {static_cast<RuleMask>(values[1]), Strength::fromValue(static_cast<std::uint32_t>(values[0]))};
}

Value WholeHand::foldRanks(std::size_t stage, int wilds, int draws, Multisets::Id ranks,
                           FrequencyTable frequency)
{
    Work::spend(5);
    if (draws == 0) {
        if (!m_usesLookups)
            return leafOf({}, frequency);
        const CompiledRules::Lookup& lookup = m_rules.byRanks(wilds);
        return leafOf(relevant({m_rules.outcomes()[lookup.outcome[ranks]].contains, lookup.strength[ranks]}),
                      frequency);
    }
    if (stage == m_stages.size())
        return 0;
    const Deck& deck = m_rules.deck();
    const Rank rank = *m_stages[stage].rank;
    const int most = deck.isDice() ? draws : std::min(draws, static_cast<int>(m_stages[stage].stock.size()));
    Children children{};
    for (int count = 0; count <= most; ++count) {
        if (count > 0) {
            ranks = Multisets::instance().add(ranks, deck.indexOf(rank));
            frequency.add(rank);
        }
        children[count] = foldRanks(stage + 1, wilds, draws - count, ranks, frequency);
    }
    return nodeOf(children);
}

Value WholeHand::foldSuit(std::size_t stage, int wilds, unsigned held)
{
    Work::spend(5);
    if (std::popcount(held) + wilds > m_plan.request().situation.size)
        return 0;
    if (stage < m_stages.size())
        return nodeOf(
            {foldSuit(stage + 1, wilds, held),
             foldSuit(stage + 1, wilds, held | 1U << m_rules.deck().indexOf(*m_stages[stage].rank))});
    const CompiledRules::Lookup& lookup = m_rules.bySuit(wilds);
    const Verdict verdict =
        relevant({m_rules.outcomes()[lookup.outcome[held]].contains, lookup.strength[held]});
    return verdict == Verdict() ? 0 : leafOf(verdict);
}

// One diagram for the strength, and one for each half of the rules that may be contained.
void WholeHand::foldLayers()
{
    using Cell = LayeredTable::Cell;
    LayeredTable layers(m_rules, m_plan.request().situation);
    for (int diagram = 0; diagram < 3; ++diagram) {
        const int shift = cellBits * std::max(diagram - 1, 0);
        if (diagram > 0 && static_cast<Cell>(m_contained >> shift) == 0)
            continue;
        // Most short runs have been seen before, and comparing them is far quicker than folding them.
        constexpr int longestRemembered = 3;
        std::array<QHash<QByteArray, Value>, longestRemembered + 1> seen;
        const auto fold = [&](auto& self, const Cell* cells, int draws, int cards) -> Value {
            const bool isRemembered = draws <= longestRemembered && cards > draws;
            const QByteArray bytes =
                QByteArray::fromRawData(reinterpret_cast<const char*>(cells),
                                        isRemembered ? choose(cards, draws) * Count{sizeof(Cell)} : 0);
            if (const Value known = isRemembered ? seen[draws].value(bytes) : 0; known != 0)
                return known;
            Work::spend(10 * cards);
            Value node = 0;
            if (draws == 0)
                node = leafOf(diagram == 0 ? Verdict{0, Strength::fromValue(*cells)}
                                           : Verdict{RuleMask{*cells} << shift, {}});
            for (int last = draws - 1; last < cards && draws > 0; ++last)
                node = nodeOf({node, self(self, cells + choose(last, draws), draws - 1, last)});
            if (isRemembered)
                seen[draws].insert(QByteArray(bytes.constData(), bytes.size()), node);
            return node;
        };
        const auto cellOf = [&](const Verdict& verdict) {
            return diagram == 0 ? relevant(verdict).strength.value()
                                : static_cast<Cell>(relevant(verdict).contains >> shift);
        };
        layers.forEachRun(diagram == 0 ? LayeredTable::Join::Largest : LayeredTable::Join::Union, cellOf,
                          [&](const LayeredTable::Run& run) {
                              Value& root = m_roots[run.wilds].others[diagram];
                              root =
                                  run.draws == 0
                                      ? fold(fold, run.cells.data(), 0, 0)
                                      : nodeOf({root, fold(fold, run.cells.data(), run.draws - 1, run.top)});
                          });
    }
}

void WholeHand::advance(Nodes& nodes, const Stage& stage, const Draw& draw, int cardsLeft) const
{
    if (!stage.rank) {
        nodes = m_roots[draw.count];
        return;
    }
    nodes.ranks = childOf(nodes.ranks, draw.count);
    for (int i = 0; i < std::ssize(nodes.others); ++i) {
        Value& node = nodes.others[i];
        if (m_usesLookups) {
            node = childOf(node, hasPlace(draw.suits | stage.givenSuits, i) ? 1 : 0);
            node = node > 0 && m_needs[node] > cardsLeft ? 0 : node;
        }
        for (std::size_t card = 0; card < stage.stock.size() && !m_usesLookups && node > 0; ++card)
            node = childOf(node, hasPlace(draw.suits, indexOf(stage.stock[card].suit())) ? 1 : 0);
    }
}

void WholeHand::valuesAt(const Nodes& nodes, std::span<Value> values) const
{
    Verdict verdict = verdictAt(nodes.ranks);
    for (const Value node : nodes.others)
        verdict.join(verdictAt(node));
    Facts facts;
    facts.category = verdict.category();
    facts.special = verdict.strength.special();
    facts.contains = verdict.contains;
    std::size_t pattern = 2;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Plan::Node& node = *m_plan.wholeTerms()[i];
        values[i] = node.term->keeps == Term::Ranks ? m_leaves[static_cast<int>(-1 - nodes.ranks)][pattern++]
                                                    : node.term->value(node.argument, facts);
    }
}

} // namespace handlab
