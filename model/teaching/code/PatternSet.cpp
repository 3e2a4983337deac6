#include "teaching/code/PatternSet.h"

#include "language/BoundedPattern.h"
#include "language/Quantity.h"

#include <numeric>

namespace handlab {
namespace {

/// Each run from the top down, and last the one with the ace low. With `repeats`, a rank may be there again.
QString runs(bool repeats)
{
    const QString ranks = "AKQJT98765432";
    const auto spelled = [&](const QString& run) {
        return run.split("", Qt::SkipEmptyParts).join(repeats ? "+" : "");
    };
    QStringList branches;
    for (int top = 0; top + Hand::playing <= ranks.size(); ++top)
        branches << spelled(ranks.mid(top, Hand::playing));
    return branches.join('|') + "|A.*" + spelled("5432");
}

} // namespace

PatternSet::PatternSet(bool sorted) : m_sorted(sorted)
{
    // They are tried in order, so none needs to rule out a stronger category. (?!\1) would, but libc++
    // refuses it.
    const std::array<std::array<QString, 2>, size> texts{{
        {runs(false), runs(false)},
        {R"((.)(?:.*\1){3})", R"((.)\1{3})"},
        {R"(^(?=.*(.).*\1.*\1).*(.).*(?:\2.*(.).*\3|(.).*(?:\2.*\4|\4.*\2)))",
         R"((.)\1\1.*(.)\2|(.)\3.*(.)\4\4)"},
        {R"((.)(?:.*\1){4})", R"((.)\1{4})"},
        {runs(true), runs(true)},
        {R"((.).*\1.*\1)", R"((.)\1\1)"},
        {R"((.).*(?:\1.*(.).*\2|(.).*(?:\1.*\3|\3.*\1)))", R"((.)\1.*(.)\2)"},
        {R"((.).*\1)", R"((.)\1)"},
        {".", "."},
    }};
    for (int index = 0; index < size; ++index)
        replace(index, texts[index][sorted ? 1 : 0]);
}

Problem PatternSet::replace(int index, const QString& text)
{
    if (text.size() > Condition::maxLength)
        return Error{Text::tr("over the limit of 1,000 characters per pattern"), Condition::maxLength, 1};
    const auto expression = boundedPattern(text);
    if (!expression)
        return expression.error();
    m_texts[index] = text;
    m_expressions[index] = *expression;
    return {};
}

PatternSet::Subject PatternSet::subjectOf(int index)
{
    switch (static_cast<Kind>(index)) {
    case Kind::StraightFlush: return Subject::RanksOfLongestSuit;
    case Kind::Flush: return Subject::Suits;
    case Kind::Straight: return Subject::SortedRanks;
    default: return Subject::Ranks;
    }
}

std::vector<int> PatternSet::orderFor(int index, const Hand& hand) const
{
    const Subject subject = subjectOf(index);
    std::vector<int> order(hand.size());
    std::iota(order.begin(), order.end(), 0);
    if (subject == Subject::RanksOfLongestSuit) {
        const Suit longest = SuitCounts(hand).longestSuit();
        std::erase_if(order, [&](int position) { return hand[position].suit() != longest; });
    }
    if (m_sorted || subject == Subject::SortedRanks || subject == Subject::RanksOfLongestSuit)
        std::ranges::stable_sort(order, {}, [&](int position) {
            return subject == Subject::Suits ? indexOf(hand[position].suit()) : Hand::sortKey(hand[position]);
        });
    return order;
}

QString PatternSet::subjectFor(int index, const Hand& hand) const
{
    QString subject;
    subject.reserve(hand.size());
    for (const int position : orderFor(index, hand))
        subject +=
            QChar::fromLatin1(subjectOf(index) == Subject::Suits ? "shdc"[indexOf(hand[position].suit())]
                                                                 : hand[position].rank().symbol());
    return subject;
}

} // namespace handlab
