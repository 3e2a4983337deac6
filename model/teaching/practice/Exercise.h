#pragma once

#include "counting/compiled/CompiledRules.h"
#include "rules/Evaluation.h"

namespace handlab {

enum class Topic : std::uint8_t { Category, Frequency, Histogram, Build, FirstRule, Winner, Outs };
inline constexpr int topicCount = 7;
QString nameOf(Topic topic);

/// One question, with its key.
struct Exercise {
    Topic topic = Topic::Category;
    QString prompt;
    Hand hand;       ///< For Build it is not shown: it is one of the right answers.
    Hand other = {}; ///< The second hand, for Winner.
    QStringList choices = {};
    std::vector<int> ruleOrder = {}; ///< For FirstRule, the rule behind each choice.
    /// A choice's index; a count; the frequencies by Deck::ranksBySlot; or the histogram from slot 1 on.
    QList<int> key = {};
    QString keyText = {};
    QString reason = {};

    bool accepts(const QList<int>& answer) const;
    /// For Build: any hand with that histogram.
    bool accepts(const RuleSet& ruleSet, const Hand& built) const;
};

struct RoundOptions {
    std::uint64_t seed = 0;
    int questions = 10;
    bool hard = false;
    /// How much more often each topic is to come. With all 0 the round depends on the seed alone.
    std::array<int, topicCount> weakness{};
};

/// Hands are drawn by category, not by chance, or nearly all would be pairs.
std::vector<Exercise> makeRound(const CompiledRules& rules, const RoundOptions& options);

} // namespace handlab
