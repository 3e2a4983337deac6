#include "cards/Names.h"
#include "teaching/code/Expressions.h"
#include "teaching/steps/Methods.h"

namespace handlab {

Trace traceCount(const RuleSet& ruleSet, const Hand& hand)
{
    Recorder record;
    const Evaluation evaluation = record.start(ruleSet, hand);
    Step& now = record.now;
    const Deck& deck = ruleSet.deck;
    const Hand cards = now.cards;

    FrequencyTable frequency;
    const auto slotCount = static_cast<int>(asArray(frequency, deck).size());
    record.step(
        "table",
        !deck.isDice() ? Text::tr("Start with 14 zeros. Slot 0 stays unused, so that each rank is its own "
                                  "index: the ace is 1, the king 13.")
        : deck.has(Rank(0))
            ? Text::tr("Start with a zero for each digit.")
            : Text::tr("Start with %1 zeros. Slot 0 stays unused, so that each face is its own index.")
                  .arg(slotCount));
    for (int i = 0; i < cards.size(); ++i) {
        const Rank rank = cards[i].rank();
        now.focus = 1U << i;
        now.litRanks = 0;
        record.loop("card", {QString(deck.isDice() ? "face = %1" : "rank = %1").arg(rank.slot())});
        frequency.add(rank);
        now.counted |= now.focus = 1U << i;
        now.litRanks = rank.bit();
        record.step("count",
                    Text::tr("%1 goes to slot %2, which now holds %3.")
                        .arg(labelOf(cards[i]))
                        .arg(rank.slot())
                        .arg(frequency[rank]),
                    Cover::Frequency);
    }

    now.focus = now.litRanks = 0;
    now.variables.clear();
    record.endLoop("card");
    record.step("histogram",
                Text::tr("Now count the counts: how many ranks are held once, twice, and so on?"));
    for (int slot = 0; slot < slotCount; ++slot) {
        const Rank rank = slot == 1 && !deck.isDice() ? Rank::ace() : Rank(slot);
        now.litRanks = rank.bit();
        now.focus = now.litFrequencies = 0;
        now.variables = {QString("count = %1").arg(frequency[rank])};
        record.pass("slot",
                    Text::tr("The loop goes on, with slot %1. It holds %2.").arg(slot).arg(frequency[rank]),
                    Cover::Frequency);
        record.pass("held",
                    frequency[rank] > 0 ? Text::tr("That is above 0, so it is counted.")
                                        : Text::tr("That is not above 0: there is nothing to count."),
                    Cover::Frequency);
        if (frequency[rank] == 0)
            continue;
        now.inHistogram |= now.litRanks = rank.bit();
        now.litFrequencies = 1U << frequency[rank];
        now.focus = 0;
        for (int i = 0; i < cards.size(); ++i)
            now.focus |= cards[i].rank() == rank ? 1U << i : 0;
        record.step("tally",
                    Text::tr("Slot %1 holds %2, so histogram[%2] goes up by one.")
                        .arg(rank.slot())
                        .arg(frequency[rank]),
                    Cover::Histogram);
    }

    const Facts facts(deck, frequency, SuitCounts(cards), cards.size(), evaluation.best.facts.wilds);
    now.focus = now.litRanks = now.litFrequencies = 0;
    now.variables.clear();
    record.endLoop("slot");
    for (const Variable& variable : variablesOf(ruleSet)) {
        now.variables << variable.name + " = " + variable.value(facts);
        record.pass("let " + variable.name,
                    Text::tr("The rules will need %1, %2: %3.")
                        .arg(variable.name, variable.meaning, variable.value(facts)),
                    Cover::Category);
    }
    for (int rule = 0; rule < ruleSet.size() && !record.trace.category; ++rule) {
        const Condition& when = ruleSet.rules[rule].when;
        const QString reading =
            Text::tr("%1 asks %2, here %3.").arg(ruleSet.nameOf(rule), when.text(), when.withValues(facts));
        now.tried = rule;
        now.litFrequencies = when.frequenciesRead(facts.histogram);
        if (when.holds(facts)) {
            now.holding = ruleBit(rule);
            record.trace.category = rule;
        } else {
            now.failed |= ruleBit(rule);
        }
        record.step(QString("ask%1").arg(rule),
                    reading + ' ' +
                        (now.holding != 0 ? Text::tr("That holds.") : Text::tr("No: it passes the hand on.")),
                    Cover::Category);
    }
    if (const Category category = record.trace.category) {
        now.focus = makersOf(ruleSet, *category, {cards.allPlaces(), cards, facts},
                             wildPlaces(deck, hand.at(evaluation.best.places)));
        record.step(QString("answer%1").arg(*category),
                    Text::tr("The first rule that holds gives the answer: %1.").arg(ruleSet.nameOf(category)),
                    Cover::Category);
    } else {
        record.step("none", Text::tr("No rule holds, so the hand has no category."), Cover::Category);
    }
    return record.trace;
}

} // namespace handlab
