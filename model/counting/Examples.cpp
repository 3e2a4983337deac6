#include "counting/Examples.h"

#include "counting/HandClasses.h"
#include "counting/Judge.h"

namespace handlab {

std::optional<Hand> randomExample(const CompiledRules& rules, const Situation& situation, Category category,
                                  Random& random, Progress* progress)
{
    // Dealing finds a common category at once; a rare one is picked among the classes, by weight.
    constexpr int tries = 3000;
    Judge judge(rules);
    const std::vector<Card> stock = cardsLeft(rules.deck(), situation.taken());
    std::vector<Card> left;
    for (int attempt = 0; attempt < tries && proceed(progress, 0); ++attempt) {
        left = stock;
        Hand hand = situation.given;
        while (hand.size() < situation.size)
            hand.add(drawFrom(left, random));
        if (judge(hand).category() == category)
            return hand;
    }

    Grain grain(rules.ruleSet());
    if (grain.detail <=
        SuitDetail::Flush) // Cheap enough to tell the suits apart, so that flushes come in all four.
        grain.namedSuits = 0xF;
    std::optional<Hand> chosen;
    Count seen = 0;
    forEachClass(
        rules.deck(), situation, grain,
        [&](const HandClass& hands) {
            if (judge(hands.hand).category() == category && random.keeps(hands.weight, seen))
                chosen = hands.hand;
        },
        progress);
    return chosen;
}

} // namespace handlab
