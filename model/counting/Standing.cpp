#include "counting/Standing.h"

#include "counting/Figures.h"
#include "counting/HandClasses.h"
#include "counting/compiled/Classifier.h"

#include <map>

namespace handlab {

StrengthTable::StrengthTable(const CompiledRules& rules, int size) : m_categories(rules.ruleSet())
{
    std::map<Strength, Count> counts;
    Classifier classifier(rules);
    forEachClass(rules.deck(), {size}, ClassDetail(rules.ruleSet()),
                 [&](const HandClass& hands) { counts[classifier(hands.hand).strength] += hands.weight; });
    for (const auto& [strength, hands] : counts) {
        m_categories.add(strength.category(), 0, hands);
        m_strengths.push_back(strength);
        m_weaker.push_back(m_categories.total);
    }
}

Standing StrengthTable::standingOf(Strength strength) const
{
    const auto [first, end] = std::ranges::equal_range(m_strengths, strength);
    const Count beats = m_weaker[first - m_strengths.begin()];
    const Category category = strength.category();
    return {beats, m_weaker[end - m_strengths.begin()] - beats, m_categories.total,
            category ? m_categories.counts[*category] : m_categories.counts.back()};
}

QString describe(const RuleSet& ruleSet, Category category, const Standing& standing)
{
    const bool dice = ruleSet.deck.isDice();
    const QString beats =
        (dice ? Text::tr("This one beats %1 of all rolls.") : Text::tr("This one beats %1 of all hands."))
            .arg(formatPercent(standing.beats, standing.of));
    if (!category || standing.inCategory == 0)
        return beats;
    const QString oneIn =
        formatNumber(static_cast<double>(standing.of) / static_cast<double>(standing.inCategory));
    return (dice ? Text::tr("1 roll in %1 is %2.") : Text::tr("1 hand in %1 is %2."))
               .arg(oneIn, ruleSet.nameOf(category)) +
           ' ' + beats;
}

} // namespace handlab
