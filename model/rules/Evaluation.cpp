#include "rules/Evaluation.h"

#include "rules/Classify.h"

namespace handlab {
namespace {

/// Larger choices of cards come first.
void forEachPart(const RuleSet& ruleSet, const Hand& hand, const std::function<void(const Reading&)>& visit)
{
    for (int size = std::min(hand.size(), Hand::playing); size > 0; --size)
        forEachReading(ruleSet, hand, size, visit);
}

bool splitsARank(const FrequencyTable& part, const FrequencyTable& whole)
{
    for (RankMask left = part.held(); left != 0; left &= left - 1)
        if (const Rank rank(std::countr_zero(left)); part[rank] != whole[rank])
            return true;
    return false;
}

} // namespace

Places makersOf(const RuleSet& ruleSet, int rule, const Reading& reading, Places wild)
{
    const Condition& when = ruleSet.rules[rule].when;
    // Two of three kings would make `histogram[2] == 1` true, but they are not why it is.
    const bool readsHistogram = when.frequenciesRead(reading.facts.histogram) != 0;
    Places makers = reading.places;
    Strength strongest;
    for (Places part = reading.places; part != 0; part = (part - 1) & reading.places) {
        if (std::popcount(part) > std::popcount(makers))
            continue;
        const Facts facts(ruleSet.deck, reading.hand.at(part), std::popcount(part & wild));
        if ((readsHistogram && splitsARank(facts.frequency, reading.facts.frequency)) || !when.holds(facts))
            continue;
        const Strength strength(ruleSet, rule, facts.frequency);
        if (std::popcount(part) < std::popcount(makers) || strength >= strongest) {
            makers = part;
            strongest = strength;
        }
    }
    return makers;
}

Evaluation evaluate(const RuleSet& ruleSet, const Hand& hand)
{
    Evaluation result{hand, {}, {0, hand, {}}, 0, wildPlaces(ruleSet.deck, hand)};
    if (hand.empty())
        return result;
    forEachReading(ruleSet, hand, std::min(hand.size(), Hand::playing), [&](const Reading& reading) {
        const Strength strength(ruleSet, firstRuleThatHolds(ruleSet, reading.facts), reading.facts.frequency);
        if (strength > result.strength) {
            result.strength = strength;
            result.best = reading;
        }
    });
    if (const Category category = result.category())
        result.makers = makersOf(ruleSet, *category, result.best, result.wild);
    return result;
}

RuleMask containedRules(const RuleSet& ruleSet, const Hand& hand)
{
    RuleMask contained = 0;
    forEachPart(ruleSet, hand, [&](const Reading& reading) {
        for (int rule = 0; rule < ruleSet.size(); ++rule)
            if ((contained & ruleBit(rule)) == 0 && ruleSet.rules[rule].when.holds(reading.facts))
                contained |= ruleBit(rule);
    });
    return contained;
}

std::vector<std::optional<Reading>> witnesses(const RuleSet& ruleSet, const Evaluation& evaluation)
{
    std::vector<std::optional<Reading>> found(ruleSet.size());
    const auto merit = [&](int rule, const Reading& reading) {
        return std::pair(reading.facts.cards, Strength(ruleSet, rule, reading.facts.frequency));
    };
    forEachPart(ruleSet, evaluation.hand, [&](const Reading& reading) {
        for (int rule = 0; rule < ruleSet.size(); ++rule)
            if ((!found[rule] || found[rule]->facts.cards == reading.facts.cards) &&
                ruleSet.rules[rule].when.holds(reading.facts) &&
                (!found[rule] || merit(rule, reading) > merit(rule, *found[rule])))
                found[rule] = reading;
    });
    for (int rule = 0; rule < ruleSet.size(); ++rule)
        if (evaluation.best.places != 0 && ruleSet.rules[rule].when.holds(evaluation.best.facts))
            found[rule] = evaluation.best;
    return found;
}

std::vector<int> comparisonOrder(const Deck& deck, const Evaluation& evaluation)
{
    std::vector<int> order;
    for (const Rank rank : evaluation.strength.ranks(deck))
        for (int i = 0; i < evaluation.hand.size(); ++i)
            if (hasPlace(evaluation.best.places, i) && evaluation.best.hand[i].rank() == rank)
                order.push_back(i);
    return order;
}

Facts questionFacts(const RuleSet& ruleSet, std::span<const Card> dealt)
{
    Facts facts = Facts::ofDealt(ruleSet.deck, dealt);
    if (dealt.size() > Hand::capacity)
        return facts;
    const Hand hand(dealt);
    RuleSet marking = ruleSet;
    marking.marksSpecials = true;
    Strength best;
    forEachReading(marking, hand, std::min(hand.size(), Hand::playing), [&](const Reading& reading) {
        if (const Category category = firstRuleThatHolds(ruleSet, reading.facts))
            best = std::max(best, Strength(ruleSet, category, reading.facts.frequency)
                                      .marking(ruleSet.rules[*category].specialOf(reading.facts)));
    });
    facts.category = best.category();
    facts.special = best.special();
    facts.contains = containedRules(ruleSet, hand);
    return facts;
}

} // namespace handlab
