#include "counting/Breakdown.h"

#include "cards/Names.h"
#include "cards/Random.h"
#include "counting/HandClasses.h"
#include "counting/compiled/Classifier.h"
#include "rules/Description.h"

#include <map>

namespace handlab {
namespace {

template <class Key>
using Slices = std::map<Key, Slice, std::greater<>>;

void add(Slice& slice, const HandClass& hands, Random& random)
{
    ++slice.classes;
    if (random.keeps(hands.weight, slice.count))
        slice.example = hands.hand;
}

/// Greater for more wild cards, and then for larger groups.
std::uint32_t shapeKey(const Deck& deck, const Hand& hand)
{
    const Places wild = wildPlaces(deck, hand);
    const Histogram histogram(FrequencyTable(hand.at(~wild)));
    auto key = static_cast<std::uint32_t>(std::popcount(wild));
    for (int frequency = Hand::capacity; frequency > 0; --frequency)
        key = key << 3 | static_cast<unsigned>(histogram[frequency]);
    return key;
}

QString shapeLabel(const Deck& deck, const Hand& hand)
{
    const Hand naturals = hand.at(~wildPlaces(deck, hand));
    QStringList parts(hand.size() - naturals.size(), Text::tr("wild"));
    if (!naturals.empty())
        parts.prepend(shapeText(Histogram(FrequencyTable(naturals))));
    return parts.join('+');
}

template <class Key, class Label>
std::vector<Slice> labelled(const Slices<Key>& slices, const Label& labelOf)
{
    std::vector<Slice> list;
    for (const auto& [key, slice] : slices) {
        list.push_back(slice);
        list.back().label = labelOf(slice.example);
    }
    return list;
}

} // namespace

Breakdown breakDown(const CompiledRules& rules, const Situation& situation)
{
    const RuleSet& ruleSet = rules.ruleSet();
    const Deck& deck = rules.deck();
    // A special case is named only where it is exactly the hands of one leading rank, as the royal flush is.
    struct Lead {
        Slice slice;
        std::map<Strength, Hand> kinds;
    };
    std::vector<std::map<std::uint32_t, Lead, std::greater<>>> byRank(ruleSet.rowCount());
    std::vector<Slices<std::uint32_t>> byShape(ruleSet.rowCount());
    Classifier classifier(rules);
    Random random(1);
    forEachClass(deck, situation, ClassDetail(ruleSet), [&](const HandClass& hands) {
        const Strength strength = classifier(hands.hand).strength;
        const int row = ruleSet.rowOf(strength.category());
        Lead& lead = byRank[row][strength.value() >> 16];
        add(lead.slice, hands, random);
        if (lead.kinds.size() < 2)
            lead.kinds.emplace(strength, hands.hand);
        add(byShape[row][shapeKey(deck, hands.hand)], hands, random);
    });

    Breakdown breakdown;
    for (int row = 0; row < ruleSet.rowCount(); ++row) {
        breakdown.byShape.push_back(
            labelled(byShape[row], [&](const Hand& hand) { return shapeLabel(deck, hand); }));
        std::vector<Slice>& list = breakdown.byRank.emplace_back();
        for (auto& [key, lead] : byRank[row]) {
            const Evaluation example = evaluate(ruleSet, lead.slice.example);
            const std::vector<Rank> ranks = example.strength.ranks(deck);
            if (ranks.empty())
                lead.slice.label = ruleSet.nameOf({});
            else if (lead.kinds.size() == 1 && specialCaseOf(ruleSet, example) != nullptr)
                lead.slice.label = titleOf(ruleSet, example);
            else if (example.best.facts.frequency[ranks[0]] > 1)
                lead.slice.label = capitalized(pluralOf(ranks[0]));
            else
                lead.slice.label = capitalized(Text::tr("%1 high").arg(nameOf(ranks[0])));
            list.push_back(lead.slice);
        }
    }
    return breakdown;
}

std::vector<Slice> countShapes(const Deck& deck, const Situation& situation)
{
    Slices<std::uint32_t> shapes;
    Random random(1);
    forEachClass(deck, situation, {},
                 [&](const HandClass& hands) { add(shapes[shapeKey(deck, hands.hand)], hands, random); });
    return labelled(shapes, [&](const Hand& hand) { return shapeLabel(deck, hand); });
}

} // namespace handlab
