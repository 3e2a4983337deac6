#pragma once

#include "rules/RuleSet.h"

namespace handlab {

/// What hands are compared by: a greater strength wins, equal ones split.
///
/// Bits 24 and up hold 64 - rule (0 for no category). Below them are five nibbles, most significant first:
/// the different ranks by frequency and then by height, each as height + 1, and 0 where the list has run out.
/// The last nibble is 0, unless a special case is marked.
class Strength {
public:
    constexpr Strength() = default;
    /// Of at most five cards.
    Strength(const RuleSet& ruleSet, Category category, const FrequencyTable& frequency);
    static constexpr Strength fromValue(std::uint32_t value) { return Strength(value); }

    constexpr Category category() const
    {
        return m_value >> ruleShift == 0 ? Category()
                                         : RuleSet::maxRules - static_cast<int>(m_value >> ruleShift);
    }
    /// The different ranks in the order in which they are compared.
    std::vector<Rank> ranks(const Deck& deck) const;
    /// With only its category, and so many of its ranks.
    constexpr Strength cutTo(int ranks) const
    {
        return Strength(m_value >> (ruleShift - 4 * ranks) << (ruleShift - 4 * ranks));
    }

    /// Of equal hands, the one with the earlier special case is then the greater. Never for a showdown.
    constexpr Strength marking(int special) const
    {
        return special < 0 || special >= Rule::mostMarked ? *this
                                                          : Strength(m_value | (Rule::mostMarked - special));
    }
    /// Less than 0 for none.
    constexpr int special() const
    {
        const auto mark = static_cast<int>(m_value & Rule::mostMarked);
        return mark == 0 ? -1 : Rule::mostMarked - mark;
    }

    constexpr std::uint32_t value() const { return m_value; }
    constexpr auto operator<=>(const Strength&) const = default;

private:
    static constexpr int markBits = 4;
    static constexpr int ruleShift = markBits + 4 * Hand::playing;

    constexpr explicit Strength(std::uint32_t value) : m_value(value) {}

    std::uint32_t m_value = 0;
};

} // namespace handlab
