#include "io/Labels.h"

namespace handlab {

Claim Labels::claimOf(const QString& label)
{
    if (const auto seen = m_seen.constFind(label); seen != m_seen.constEnd())
        return *seen;
    const Claim claim = lookUp(label);
    if (m_seen.size() < 4096) // Memory stays constant even if every label differs.
        m_seen.insert(label, claim);
    return claim;
}

bool Labels::isName(const QString& text)
{
    return text.size() > 2 && std::ranges::any_of(text, [](QChar c) { return c.isLetter(); }) &&
           claimOf(text).known;
}

Claim Labels::lookUp(const QString& label) const
{
    static const QStringList uciClasses{"Nothing",        "Pair",       "Two Pair",   "Three of a Kind",
                                        "Straight",       "Flush",      "Full House", "Four of a Kind",
                                        "Straight Flush", "Royal Flush"};
    bool isNumber = false;
    const double number = label.toDouble(&isNumber);
    const bool isClass = isNumber && number >= 0 && number <= 9 && number == static_cast<int>(number);
    for (const QString& name : {label, isClass ? uciClasses[static_cast<int>(number)] : label}) {
        if (const Category category = m_ruleSet.find(name))
            return {true, category};
        for (int rule = 0; rule < m_ruleSet.size(); ++rule)
            for (const SpecialCase& special : m_ruleSet.rules[rule].special)
                if (nameKey(special.name) == nameKey(name))
                    return {true, rule, &special};
    }
    return {nameKey(label) == "nocategory"};
}

} // namespace handlab
