#include "counting/Examples.h"

#include "counting/Distribution.h"
#include "counting/HandClasses.h"
#include "counting/compiled/Classifier.h"
#include "counting/compiled/LayeredTable.h"

namespace handlab {

std::optional<Hand> randomExample(const CompiledRules& rules, const Situation& situation, Category category,
                                  Random& random)
{
    // Dealing finds a common category at once; a rare one is picked among the classes, by weight.
    constexpr int tries = 3000;
    Classifier classifier(rules);
    const std::vector<Card> stock = cardsLeft(rules.deck(), situation.taken());
    std::vector<Card> left;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Work::spend(20);
        left = stock;
        Hand hand = situation.given;
        while (hand.size() < situation.size)
            hand.add(drawFrom(left, random));
        if (classifier(hand).category() == category)
            return hand;
    }

    if (LayeredTable::isNeeded(rules, situation.size)) {
        const Request request{situation, {*Quantity::parseAny("category", rules.ruleSet().questionScope())}};
        const auto cards = randomHand(rules, request, {category.value_or(noCategory)}, random);
        return cards && !cards->empty() ? std::optional(Hand(*cards)) : std::nullopt;
    }
    ClassDetail classDetail(rules.ruleSet());
    if (classDetail.detail <=
        SuitDetail::Flush) // Cheap enough to tell the suits apart, so that flushes come in all four.
        classDetail.namedSuits = 0xF;
    std::optional<Hand> chosen;
    Count seen = 0;
    forEachClass(rules.deck(), situation, classDetail, [&](const HandClass& hands) {
        if (classifier(hands.hand).category() == category && random.keeps(hands.weight, seen))
            chosen = hands.hand;
    });
    return chosen;
}

} // namespace handlab
