#pragma once

#include "counting/compiled/CompiledRules.h"

#include <unordered_map>

namespace handlab {

/// Gives the plain evaluator's verdict on any hand, from the compiled tables. One for each thread.
class Classifier {
public:
    explicit Classifier(const CompiledRules& rules);

    Verdict operator()(const Hand& hand);
    /// For one to five cards without repeats: the rules that hold for all of them together.
    RuleMask rulesThatHold(const Hand& hand);

    /// For one to five cards, of which so many are wild: the verdict on all of them together, and on no part.
    const Verdict& ofExactly(const Hand& naturals, int wilds);

private:
    Verdict fromLookups(const Hand& naturals, int wilds) const;
    Verdict fromParts(const Hand& naturals, int wilds);
    const Verdict& withStandIns(const Hand& naturals, int wilds);

    const CompiledRules& m_rules;
    const Multisets& m_sets = Multisets::instance();
    std::array<std::uint8_t, Rank::heights + 1> m_indexOf{};
    std::array<std::unordered_map<std::uint64_t, Verdict>, Hand::playing + 1> m_standIns;
};

} // namespace handlab
