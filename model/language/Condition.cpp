#include "language/Condition.h"

#include "cards/Names.h"
#include "language/BoundedPattern.h"

namespace handlab {

std::int64_t Condition::valueOf(const Node& node, const Facts& facts) const
{
    const auto left = [&] { return valueOf(m_nodes[node.left], facts); };
    const auto right = [&] { return valueOf(m_nodes[node.right], facts); };
    const auto index = static_cast<int>(node.argument);
    switch (node.operation) {
    case Operation::Number: return node.argument;
    case Operation::Frequency: return facts.frequency[Rank(index)];
    case Operation::Histogram: return facts.histogram[index];
    case Operation::MaxFrequency: return facts.histogram.maxFrequency();
    case Operation::Ranks: return std::popcount(facts.frequency.held());
    case Operation::Run: return facts.run;
    case Operation::Straight: return facts.run >= Hand::playing;
    case Operation::Matches:
        Work::spend(patternSteps);
        return m_patterns[index].match(ranksText(facts.frequency)).hasMatch();
    case Operation::Cards: return facts.cards;
    case Operation::Wilds: return facts.wilds;
    case Operation::Flush: return facts.suits.longest() >= Hand::playing;
    case Operation::MaxSuit: return facts.suits.longest();
    case Operation::Suits: return facts.suits.different();
    case Operation::Suit: return facts.suits[allSuits[index]];
    case Operation::Is: return facts.category == index;
    case Operation::Contains: return (facts.contains & ruleBit(index)) != 0;
    case Operation::Not: return left() == 0;
    // The parser refuses arithmetic that could leave 64 bits.
    case Operation::Multiply: return left() * right();
    case Operation::Add: return left() + right();
    case Operation::Subtract: return left() - right();
    case Operation::Equal: return left() == right();
    case Operation::NotEqual: return left() != right();
    case Operation::Less: return left() < right();
    case Operation::LessOrEqual: return left() <= right();
    case Operation::Greater: return left() > right();
    case Operation::GreaterOrEqual: return left() >= right();
    case Operation::And: return left() != 0 && right() != 0;
    case Operation::Or: return left() != 0 || right() != 0;
    }
    Q_UNREACHABLE();
}

QString Condition::withValues(const Facts& facts) const
{
    QString text;
    int copied = 0;
    for (const Node& node : m_nodes) {
        if (!node.isTerm())
            continue;
        const std::int64_t value = valueOf(node, facts);
        const bool yesOrNo = node.operation == Operation::Flush || node.operation == Operation::Straight ||
                             node.operation == Operation::Matches || node.operation >= Operation::Is;
        text += m_text.mid(copied, node.position - copied);
        text += !yesOrNo ? QString::number(value) : QString(value != 0 ? "true" : "false");
        copied = node.position + node.length;
    }
    return text + m_text.mid(copied);
}

unsigned Condition::frequenciesRead(const Histogram& histogram) const
{
    unsigned read = uses(Operation::MaxFrequency) ? 1U << histogram.maxFrequency() : 0;
    for (const Node& node : m_nodes)
        if (node.operation == Operation::Histogram)
            read |= 1U << node.argument;
    return read;
}

SuitDetail Condition::suitDetail() const
{
    if (uses(Operation::Suit))
        return SuitDetail::Named;
    if (uses(Operation::MaxSuit) || uses(Operation::Suits))
        return SuitDetail::Shape;
    return uses(Operation::Flush) ? SuitDetail::Flush : SuitDetail::None;
}

} // namespace handlab
