// The half of StepsModel that turns a step into rows and charts.

#include "cards/Names.h"
#include "qml/CardRows.h"
#include "qml/HandCharts.h"
#include "qml/RuleRows.h"
#include "qml/StepsModel.h"
#include "steps/Listings.h"
#include "steps/PatternTokens.h"

namespace handlab {

void StepsModel::show()
{
    if (m_stage.page != "steps")
        return;
    Step step = m_trace.steps.value(m_position);
    sentence = count() > 0 ? step.sentence : m_trace.refusal;
    if (count() == 0)
        step.cards = m_hand.hand();
    if (!coveredBy().isEmpty()) {
        sentence = Text::tr("This step is covered. What happens here?");
        Step blank;
        blank.cards = step.cards;
        blank.counted = step.counted;
        blank.inHistogram = step.inHistogram;
        step = blank;
    }

    Rows cards = plainCardRows(step.cards);
    for (int i = 0; i < cards.size(); ++i) {
        cards[i]["maker"] = hasPlace(step.focus, i) || step.tones[i] >= 0;
        cards[i]["faded"] = hasPlace(step.faded, i);
        cards[i]["tone"] = step.tones[i];
    }
    m_cards.set(cards);
    Rows cells;
    for (const Step::Cell& cell : step.cells)
        cells << QVariantMap{
            {"text", cell.text}, {"caption", cell.caption}, {"tone", cell.tone}, {"lit", cell.lit}};
    m_cells.set(cells);
    m_variables = step.variables;
    showCharts(step);
    showRules(step);
    showPattern();
    showListing(step);
    emit changed();
}

void StepsModel::showCharts(const Step& step)
{
    Tally tally;
    tally.hand = tally.keys = step.cards;
    tally.counted = step.counted;
    tally.makers = step.focus;
    tally.lit.ranks = step.litRanks;
    tally.lit.frequencies = step.litFrequencies;
    tally.inHistogram = step.inHistogram;
    m_tally.show(m_hand.deck(), tally, Hand::playing, m_stage.covered);
}

void StepsModel::showRules(const Step& step)
{
    const RuleSet& ruleSet = m_hand.ruleSet();
    const bool regex = family() == "regex";
    Rows rows;
    for (int rule = 0; rule < ruleSet.size() && (!regex || count() > 0); ++rule) {
        const RuleState state = (step.failed & ruleBit(rule)) != 0    ? RuleState::Failed
                                : (step.holding & ruleBit(rule)) == 0 ? RuleState::Idle
                                : firstOf(step.holding) == rule       ? RuleState::Holds
                                                                      : RuleState::AlsoHolds;
        QVariantMap row = ruleRow(ruleSet, rule, state,
                                  rule == (regex && m_chosenPattern >= 0 ? m_chosenPattern : step.tried));
        row["when"] = QString();
        rows << row;
    }
    m_rules.set(rows);
}

void StepsModel::showPattern()
{
    const bool shown = family() == "regex" && count() > 0 && coveredBy().isEmpty();
    const int index = patternInHand();
    const QString text = shown ? patternSet().text(index) : QString();
    QVariantList tokens;
    QVariantList meanings;
    int position = 0;
    for (const PatternToken& token : explainPattern(text)) {
        tokens << QVariantMap{{"text", token.text}, {"tone", token.tone}, {"position", position}};
        position += static_cast<int>(token.text.size());
        const QVariantMap meaning{{"text", token.text}, {"tone", token.tone}, {"meaning", token.meaning}};
        if (!token.meaning.isEmpty() && !meanings.contains(meaning))
            meanings << meaning;
    }
    m_pattern = {{"name", shown ? m_hand.ruleSet().nameOf(index) : QString()},
                 {"text", text},
                 {"tokens", tokens},
                 {"meanings", meanings},
                 {"edited", !patterns.value(index).isEmpty()}};
}

void StepsModel::showListing(const Step& step)
{
    const Deck& deck = m_hand.deck();
    const FrequencyTable played = m_hand.evaluation().best.facts.frequency;
    const QString ranks = QString::number(asArray(played, deck).size());
    // Room for five of a kind wherever the deck allows it, so that the length gives no hand away.
    const QString frequencies =
        QString::number(allowsFiveAlike(deck) ? Hand::playing + 1 : Histogram(played).slotCount());
    Rows rows;
    for (ListingLine line : loadListing(family() == "regex" ? family() : method, language))
        rows << QVariantMap{
            {"text", line.text.replace("{ranks}", ranks).replace("{frequencies}", frequencies)},
            {"current", line.tags.contains(step.line)},
            {"struck", !guarded && line.tags.contains("guard")}};
    m_listing.set(rows);
}

} // namespace handlab
