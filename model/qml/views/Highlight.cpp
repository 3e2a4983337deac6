#include "qml/views/Highlight.h"

namespace handlab {

std::vector<RuleFinding> findingsOf(const RuleSet& ruleSet, const Evaluation& evaluation)
{
    std::vector<RuleFinding> findings;
    for (const std::optional<Reading>& witness : witnesses(ruleSet, evaluation)) {
        const auto rule = static_cast<int>(findings.size());
        findings.push_back({witness, witness ? makersOf(ruleSet, rule, *witness, evaluation.wild) : 0,
                            ruleSet.rules[rule].when.holds(evaluation.best.facts)});
    }
    return findings;
}

Highlight::Highlight(const RuleSet& ruleSet, const Evaluation& evaluation,
                     const std::vector<RuleFinding>& findings, PagePart::Id part, int id)
{
    if (part == PagePart::Nothing || id < 0)
        return;
    const Hand& played = evaluation.best.hand;
    const FrequencyTable frequency = evaluation.frequency();
    const Histogram histogram(frequency);

    for (int i = 0; i < played.size(); ++i) {
        const bool counted = hasPlace(evaluation.counted(), i);
        if ((part == PagePart::Card && evaluation.hand[i].code() == id) ||
            (part == PagePart::Rank && counted && played[i].rank().height() == id) ||
            (part == PagePart::Suit && counted && played[i].hasSuit() && indexOf(played[i].suit()) == id) ||
            (part == PagePart::Frequency && counted && frequency[played[i].rank()] == id))
            places |= 1U << i;
    }
    if (part == PagePart::Rule && id < ruleSet.size()) {
        rules = ruleBit(id);
        places = findings[id].makers;
        frequencies = ruleSet.rules[id].when.frequenciesRead(histogram);
    } else {
        for (int rule = 0; rule < ruleSet.size(); ++rule) {
            const Condition& when = ruleSet.rules[rule].when;
            const bool reads =
                (part == PagePart::Frequency && hasPlace(when.frequenciesRead(histogram), id)) ||
                (part == PagePart::Suit && when.suitDetail() != SuitDetail::None);
            if (reads || (part != PagePart::Frequency && part != PagePart::Suit &&
                          (findings[rule].makers & places) != 0))
                rules |= ruleBit(rule);
        }
    }

    const bool aboutSuits =
        part == PagePart::Card ||
        (part == PagePart::Rule && rules != 0 && ruleSet.rules[id].when.suitDetail() != SuitDetail::None);
    const bool aboutFrequencies = part == PagePart::Card || part == PagePart::Rank;
    const bool isFreeCard = part == PagePart::Card && places == 0 && !Card::fromCode(id).isJoker();
    for (const Card card :
         isFreeCard ? Hand().with(Card::fromCode(id)) : played.at(places & evaluation.counted())) {
        ranks |= card.rank().bit();
        suits |= aboutSuits && card.hasSuit() ? 1U << indexOf(card.suit()) : 0;
        frequencies |= aboutFrequencies ? 1U << frequency[card.rank()] : 0;
    }
    ranks |= part == PagePart::Rank ? 1U << id : 0;
    suits |= part == PagePart::Suit ? 1U << id : 0;
    frequencies |= part == PagePart::Frequency ? 1U << id : 0;
}

} // namespace handlab
