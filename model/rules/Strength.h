#pragma once

#include "rules/RuleSet.h"

namespace handlab {

/// What hands are compared by: a greater strength wins, equal ones split.
///
/// Bits 20 and up hold 64 - rule (0 for no category). Below them are five nibbles, most significant first:
/// the different ranks by frequency and then by height, each as height + 1, and 0 where the list has run out.
class Strength {
public:
    constexpr Strength() = default;
    /// Of at most five cards.
    Strength(const RuleSet& ruleSet, Category category, const FrequencyTable& frequency);

    constexpr Category category() const
    {
        return m_value >> 20 == 0 ? Category() : RuleSet::maxRules - static_cast<int>(m_value >> 20);
    }
    /// The different ranks in the order in which they are compared.
    std::vector<Rank> ranks(const Deck& deck) const;
    constexpr std::uint32_t value() const { return m_value; }

    constexpr auto operator<=>(const Strength&) const = default;

private:
    std::uint32_t m_value = 0;
};

} // namespace handlab
