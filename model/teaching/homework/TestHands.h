#pragma once

#include "counting/compiled/CompiledRules.h"

namespace handlab {

struct TestHand {
    Hand hand;
    Category category;
};

/// Hands of five to try a program on. Their cards are in no order, and all follows from the seed.
class TestHands {
public:
    static constexpr int usualCount = 300;

    /// The deck must have five cards, and the rules must outlive this.
    TestHands(const CompiledRules& rules, std::uint64_t seed);

    /// As far as the count allows: every category, then the traps, each category in every suit, and then
    /// as many of one category as of another.
    std::vector<TestHand> some(int count) const;
    /// A few hundred of those, and then one of every class that the rules can tell apart.
    std::vector<TestHand> everyClass() const;
    /// Every hand, the few hundred first; every roll in every order.
    std::vector<TestHand> everyHand() const;

private:
    const CompiledRules& m_rules;
    std::uint64_t m_seed;
    std::vector<TestHand> m_classes;
};

/// Why there are no test hands for these rules, or none in this notation.
Problem checkTestable(const Deck& deck, bool inTwoLines);

} // namespace handlab
