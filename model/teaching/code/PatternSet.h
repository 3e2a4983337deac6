#pragma once

#include "cards/Result.h"
#include "rules/Kind.h"

#include <QRegularExpression>

namespace handlab {

/// Poker's nine categories as regular expressions, indexed as their Kind.
class PatternSet {
public:
    static constexpr int size = kindCount;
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

} // namespace handlab
