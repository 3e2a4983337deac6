#include "rules/Description.h"

#include "cards/Names.h"

namespace handlab {
namespace {

/// The ranks at those places in the order of comparison, once a card.
std::vector<Rank> ranksAt(const Deck& deck, const Evaluation& evaluation, Places places)
{
    std::vector<Rank> ranks;
    for (const int position : comparisonOrder(deck, evaluation)) {
        const Rank rank = evaluation.best.hand[position].rank();
        if (hasPlace(places, position))
            ranks.push_back(rank);
    }
    return ranks;
}

QString listOf(const std::vector<Rank>& ranks)
{
    QStringList names;
    for (const Rank rank : ranks)
        names << nameOf(rank);
    return joinWithAnd(names);
}

QString fillIn(QString text, const std::vector<Rank>& ranks, const SuitCounts& suits)
{
    for (int i = 0; i < Hand::playing; ++i) {
        const bool present = i < std::ssize(ranks);
        text.replace(QString("{rank%1}").arg(i + 1), present ? nameOf(ranks[i]) : QString());
        text.replace(QString("{ranks%1}").arg(i + 1), present ? pluralOf(ranks[i]) : QString());
    }

    return text.replace("{lowest}", nameOf(ranks.back())).replace("{suit}", nameOf(suits.longestSuit()));
}

} // namespace

const SpecialCase* specialCaseOf(const RuleSet& ruleSet, const Evaluation& evaluation)
{
    if (!evaluation.category())
        return nullptr;
    const Rule& rule = ruleSet.rules[*evaluation.category()];
    const int special = rule.specialOf(evaluation.best.facts);
    return special < 0 ? nullptr : &rule.special[special];
}

QString titleOf(const RuleSet& ruleSet, const Evaluation& evaluation)
{
    const SpecialCase* special = specialCaseOf(ruleSet, evaluation);
    return special ? shownName(special->name) : ruleSet.nameOf(evaluation.category());
}

QString describe(const RuleSet& ruleSet, const Evaluation& evaluation)
{
    if (evaluation.hand.empty())
        return Text::tr("The hand is empty");
    if (!evaluation.category())
        return Text::tr("No rule covers this hand");

    const Deck& deck = ruleSet.deck;
    const SpecialCase* special = specialCaseOf(ruleSet, evaluation);
    const QString wording = special ? special->describe : ruleSet.rules[*evaluation.category()].describe;
    // A template orders the makers among themselves: a pair beside a run does not lead it.
    const std::vector<Rank> makers =
        wording.isEmpty() ? ranksAt(deck, evaluation, evaluation.makers)
                          : Strength(ruleSet, evaluation.category(),
                                     FrequencyTable(evaluation.best.hand.at(evaluation.makers)))
                                .ranks(deck);
    const std::vector<Rank> side = ranksAt(deck, evaluation, ~evaluation.makers);
    const auto withSide = [&side](const QString& text) {
        return side.empty() ? text : Text::tr("%1; %2 on the side").arg(text, listOf(side));
    };
    if (!wording.isEmpty())
        return withSide(capitalized(fillIn(shownName(wording), makers, evaluation.best.facts.suits)));

    const QString title = titleOf(ruleSet, evaluation) + ": ";
    // "King; king on the side" would only puzzle.
    if (std::ranges::find_first_of(makers, side) != makers.end())
        return title + listOf(ranksAt(deck, evaluation, evaluation.best.places));
    return withSide(title + listOf(makers));
}

QString explainBestFive(const RuleSet& ruleSet, const Evaluation& evaluation, bool withStandIns)
{
    QStringList sentences;
    QStringList idle;
    for (int i = 0; i < evaluation.hand.size(); ++i) {
        const QString card = labelOf(evaluation.hand[i]);
        if (!hasPlace(evaluation.best.places, i))
            idle << card;
        else if (withStandIns && hasPlace(evaluation.wild, i))
            sentences << capitalized(
                Text::tr("%1 stands for %2.").arg(card, labelOf(evaluation.best.hand[i])));
    }
    if (!idle.isEmpty()) {
        const QString reason = ruleSet.deck.isDice() ? Text::tr("only the best five dice count")
                                                     : Text::tr("only the best five cards count");
        sentences << capitalized(
            (idle.size() == 1 ? Text::tr("%1 does not play: %2.") : Text::tr("%1 do not play: %2."))
                .arg(joinWithAnd(idle), reason));
    }
    return sentences.join(' ');
}

} // namespace handlab
