#include "counting/Breakdown.h"

#include "cards/Names.h"
#include "cards/Random.h"
#include "counting/HandClasses.h"
#include "counting/compiled/Classifier.h"
#include "rules/Description.h"

#include "counting/Standing.h"
#include "counting/compiled/LayeredTable.h"
#include "counting/distribution/Counter.h"
#include <map>

namespace handlab {
namespace {

template <class Key>
using Slices = std::map<Key, Slice, std::greater<>>;

void add(Slice& slice, const HandClass& hands, Random& random)
{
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

/// One class for each category and shape. The shape of the natural cards tells how many are wild.
void forEachShape(const CompiledRules& rules, const Situation& situation, Random& random,
                  const std::function<void(Category, const HandClass&)>& visit)
{
    const Scope scope = rules.ruleSet().questionScope();
    const Request request{situation,
                          {*Quantity::parseAny("category", scope), *Quantity::parseAny("shape", scope)}};
    Counter counter(rules, request, true);
    if (counter.run())
        return;
    std::map<Values, std::pair<Counter::Ending, Count>> cells;
    counter.forEachEnding([&](const Counter::Ending& ending) {
        if (auto& [chosen, count] = cells[ending.values]; random.keeps(ending.count, count))
            chosen = ending;
    });
    for (const auto& [values, cell] : cells)
        visit(values[0] == noCategory ? Category() : static_cast<int>(values[0]),
              {Hand(counter.handTo(cell.first, random)), cell.second});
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
        bool isAlwaysAGroup = true;
    };
    std::vector<std::map<Strength, Lead, std::greater<>>> byRank(ruleSet.rowCount());
    std::vector<Slices<std::uint32_t>> byShape(ruleSet.rowCount());
    Classifier classifier(rules);
    Random random(1);
    const auto addByRank = [&](Strength strength, const HandClass& hands) {
        Lead& lead = byRank[ruleSet.rowOf(strength.category())][strength.cutTo(1)];
        add(lead.slice, hands, random);
        if (lead.kinds.size() < 2)
            lead.kinds.emplace(strength, hands.hand);
        const int playing = std::min(situation.size, Hand::playing);
        lead.isAlwaysAGroup &= strength.cutTo(playing - 1) == strength.cutTo(playing);
    };
    const auto addByShape = [&](Category category, const HandClass& hands) {
        add(byShape[ruleSet.rowOf(category)][shapeKey(deck, hands.hand)], hands, random);
    };
    if (LayeredTable::isNeeded(rules, situation.size)) {
        for (const auto& [strength, equals] : countStrengths(rules, situation))
            addByRank(strength, {equals.example, equals.count});
        forEachShape(rules, situation, random, addByShape);
    } else {
        forEachClass(deck, situation, ClassDetail(ruleSet), [&](const HandClass& hands) {
            const Strength strength = classifier(hands.hand).strength;
            addByRank(strength, hands);
            addByShape(strength.category(), hands);
        });
    }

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
            else if (lead.isAlwaysAGroup)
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
