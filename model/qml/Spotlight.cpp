#include "qml/Spotlight.h"

namespace handlab {

Spotlight::Spotlight(const RuleSet& ruleSet, const Evaluation& evaluation, const Witnesses& witnesses,
                     const QString& kind, int id)
{
    if (kind.isEmpty() || id < 0)
        return;
    const Hand& played = evaluation.best.hand;
    const FrequencyTable frequency = evaluation.frequency();
    const Histogram histogram(frequency);
    const auto makers = [&](int rule) {
        return witnesses[rule] ? makersOf(ruleSet, rule, *witnesses[rule], evaluation.wild) : 0;
    };
    for (int i = 0; i < played.size(); ++i) {
        const bool counted = hasPlace(evaluation.counted(), i);
        if ((kind == "card" && evaluation.hand[i].code() == id) ||
            (kind == "rank" && counted && played[i].rank().height() == id) ||
            (kind == "suit" && counted && played[i].hasSuit() && indexOf(played[i].suit()) == id) ||
            (kind == "frequency" && counted && frequency[played[i].rank()] == id))
            places |= 1U << i;
    }
    if (kind == "rule" && id < ruleSet.size()) {
        rules = ruleBit(id);
        places = makers(id);
        frequencies = ruleSet.rules[id].when.frequenciesRead(histogram);
    } else {
        for (int rule = 0; rule < ruleSet.size(); ++rule) {
            const Condition& when = ruleSet.rules[rule].when;
            const bool reads = (kind == "frequency" && hasPlace(when.frequenciesRead(histogram), id)) ||
                               (kind == "suit" && when.suitDetail() != SuitDetail::None);
            if (reads || (kind != "frequency" && kind != "suit" && (makers(rule) & places) != 0))
                rules |= ruleBit(rule);
        }
    }

    const bool aboutSuits = kind == "card" || (kind == "rule" && rules != 0 &&
                                               ruleSet.rules[id].when.suitDetail() != SuitDetail::None);
    const bool aboutFrequencies = kind == "card" || kind == "rank";
    const bool isFreeCard = kind == "card" && places == 0 && !Card::fromCode(id).isJoker();
    for (const Card card :
         isFreeCard ? Hand().with(Card::fromCode(id)) : played.at(places & evaluation.counted())) {
        ranks |= card.rank().bit();
        suits |= aboutSuits && card.hasSuit() ? 1U << indexOf(card.suit()) : 0;
        frequencies |= aboutFrequencies ? 1U << frequency[card.rank()] : 0;
    }
    ranks |= kind == "rank" ? 1U << id : 0;
    suits |= kind == "suit" ? 1U << id : 0;
    frequencies |= kind == "frequency" ? 1U << id : 0;
}

} // namespace handlab
