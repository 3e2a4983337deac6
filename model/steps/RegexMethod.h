#pragma once

#include "counting/Count.h"
#include "steps/Methods.h"

namespace handlab {

/// Poker's nine categories as regular expressions, strongest first.
class PatternSet {
public:
    static constexpr int size = 9;
    enum Index : std::uint8_t {
        StraightFlush,
        Four,
        FullHouse,
        Flush,
        Straight,
        Three,
        TwoPair,
        Pair,
        HighCard
    };
    /// What a pattern is searched in. A run is about order, so its ranks are always sorted.
    enum class Subject : std::uint8_t { Ranks, SortedRanks, Suits, RanksOfLongestSuit };

    /// Our patterns, for cards sorted from high to low or for cards in any order.
    explicit PatternSet(bool sorted);

    bool isSorted() const { return m_sorted; }
    const QString& text(int index) const { return m_texts[index]; }
    const QRegularExpression& expression(int index) const { return m_expressions[index]; }
    /// A broken pattern is refused, and the last good one stays.
    Problem replace(int index, const QString& text);

    static Subject subjectOf(int index);
    /// The positions of the cards in the order in which the subject lists them.
    std::vector<int> orderFor(int index, const Hand& hand) const;
    QString subjectFor(int index, const Hand& hand) const;

private:
    bool m_sorted;
    std::array<QString, size> m_texts;
    std::array<QRegularExpression, size> m_expressions;
};

/// Why the patterns cannot stand for this rule set, if so: they know only poker's nine categories.
Problem checkRegexApplies(const RuleSet& ruleSet);

/// For a rule set that passes checkRegexApplies.
Trace traceRegex(const RuleSet& ruleSet, const Hand& hand, const PatternSet& patterns);

/// Holds the patterns against the rules on every five-card hand; unsorted patterns in every order of its
/// cards. Fails where a pattern backtracks without end.
Result<Mistakes> checkPatterns(const RuleSet& ruleSet, const PatternSet& patterns,
                               Progress* progress = nullptr);

/// A piece of a pattern, explained.
struct PatternToken {
    QString text;
    QString meaning;
    int tone = -1; ///< The capturing group that it is or repeats, from 0.
};
QList<PatternToken> explainPattern(const QString& pattern);

} // namespace handlab
