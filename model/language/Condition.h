#pragma once

#include "cards/Result.h"
#include "cards/Work.h"
#include "language/Facts.h"

#include <QRegularExpression>

#include <functional>

namespace handlab {

/// What a node of a condition does. The terms stand between Frequency and Contains, grouped by what they
/// read.
enum class Operation : std::uint8_t {
    // clang-format off
    Number,
    Frequency, Histogram, MaxFrequency, Ranks, Run, Straight, Matches, Cards, Wilds,
    Flush, MaxSuit, Suits, Suit,
    Is, Contains,
    Not, Multiply, Add, Subtract, Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual, And, Or
    // clang-format on
};

/// How much of the suits a condition can tell apart, coarsest first.
enum class SuitDetail : std::uint8_t { None, Flush, Shape, Named };

/// What the names in a condition refer to.
struct Scope {
    Deck deck;
    /// Finds a category by name. Set for questions only: it permits `is` and `contains`.
    std::function<Category(const QString&)> findCategory = {};
};

/// A parsed condition, such as `histogram[3] == 1 and histogram[2] == 1`.
class Condition {
public:
    static constexpr int maxLength = 1000;
    static constexpr int maxNesting = 32;

    struct Node {
        Operation operation = Operation::Number;
        std::int64_t argument = 0; ///< A number, height, frequency, suit, pattern or rule.
        int left = -1;
        int right = -1;
        int position = 0; ///< Where a term stands in the text.
        int length = 0;

        bool isTerm() const { return operation >= Operation::Frequency && operation <= Operation::Contains; }
        bool readsRanks() const { return operation >= Operation::Frequency && operation <= Operation::Wilds; }
        bool readsSuits() const { return operation >= Operation::Flush && operation <= Operation::Suit; }
    };

    /// Always true.
    Condition() : m_nodes{{Operation::Number, 1}} {}
    static Result<Condition> parse(const QString& text, const Scope& scope);

    bool holds(const Facts& facts) const
    {
        Work::spend(std::ssize(m_nodes));
        return valueOf(m_nodes.back(), facts) != 0;
    }
    std::int64_t valueOf(const Node& node, const Facts& facts) const;

    const QString& text() const { return m_text; }
    /// The text with each term replaced by its value: `1 == 1 and 0 == 1`.
    QString withValues(const Facts& facts) const;

    /// Operands come before their operator, and terms in the order of the text.
    const std::vector<Node>& nodes() const { return m_nodes; }
    bool uses(Operation operation) const { return (m_used >> static_cast<int>(operation) & 1U) != 0; }
    SuitDetail suitDetail() const;
    /// Bit k: it reads column k of the histogram.
    unsigned frequenciesRead(const Histogram& histogram) const;
    /// Whether the ace counts low in the deck's lowest straight.
    bool testsRuns() const { return uses(Operation::Straight) || uses(Operation::Run); }

private:
    friend class ConditionParser;

    QString m_text;
    std::vector<Node> m_nodes;
    std::vector<QRegularExpression> m_patterns;
    std::uint32_t m_used = 0;
};

} // namespace handlab
