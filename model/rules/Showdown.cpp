#include "rules/Showdown.h"

#include "cards/Names.h"
#include "rules/Description.h"

namespace handlab {
namespace {

/// The first place at which the lists of different ranks part.
std::size_t partingPoint(const Deck& deck, const Evaluation& one, const Evaluation& other)
{
    const std::vector<Rank> mine = one.strength.ranks(deck);
    return std::ranges::mismatch(mine, other.strength.ranks(deck)).in1 - mine.begin();
}

int equalCardsOf(const Deck& deck, const Evaluation& hand, const Evaluation& rival)
{
    if (hand.category() != rival.category())
        return -1;
    const std::vector<Rank> ranks = hand.strength.ranks(deck);
    int cards = 0;
    for (const Rank rank : std::span(ranks).first(partingPoint(deck, hand, rival)))
        cards += hand.best.facts.frequency[rank];
    return cards;
}

QString whyBetter(const RuleSet& ruleSet, const Evaluation& winner, const Evaluation& loser)
{
    const Deck& deck = ruleSet.deck;
    if (winner.category() != loser.category())
        return Text::tr("%1 beats %2").arg(titleOf(ruleSet, winner), titleOf(ruleSet, loser));
    const std::size_t at = partingPoint(deck, winner, loser);
    const std::vector<Rank> high = winner.strength.ranks(deck);
    const std::vector<Rank> low = loser.strength.ranks(deck);
    const QString category = ruleSet.nameOf(winner.category());
    if (at >= high.size() || at >= low.size())
        return Text::tr("both have %1, and the other hand runs out of ranks first").arg(category);
    const bool makes = (FrequencyTable(winner.best.hand.at(winner.makers)).held() & high[at].bit()) != 0;
    const auto name = [](const Evaluation& hand, Rank rank) {
        return hand.best.facts.frequency[rank] > 1 ? pluralOf(rank) : nameOf(rank);
    };
    QString text = (makes ? Text::tr("both have %1, and it is %2 over %3")
                          : Text::tr("both have %1, and the kicker decides, %2 over %3"))
                       .arg(category, name(winner, high[at]), name(loser, low[at]));
    if (low.back() == Rank::ace() && low.size() == Hand::playing)
        text += Text::tr(", since in the lowest straight the ace counts low");
    return text;
}

} // namespace

Showdown::Showdown(const RuleSet& ruleSet, const std::vector<Hand>& hands, const Hand& board,
                   const QStringList& names)
{
    for (const Hand& hand : hands)
        evaluations.push_back(evaluate(ruleSet, hand + board));
    const Evaluation& best = *std::ranges::max_element(evaluations, {}, &Evaluation::strength);
    const Evaluation* second = nullptr;
    QStringList numbers;
    QStringList called;
    bool spareCards = false;
    for (int i = 0; i < std::ssize(evaluations); ++i) {
        if (evaluations[i].strength == best.strength) {
            winners.push_back(i);
            numbers << QString::number(i + 1);
            const QString name = names.value(i).isEmpty() ? numbers.last() : printable(names[i]);
            called << (name.front().isDigit() ? Text::tr("Hand %1").arg(name) : name);
            spareCards = spareCards || evaluations[i].hand.size() > Hand::playing;
        } else if (second == nullptr || evaluations[i].strength > second->strength) {
            second = &evaluations[i];
        }
    }
    const bool split = winners.size() > 1;
    for (const Evaluation& hand : evaluations)
        equalCards.push_back(
            equalCardsOf(ruleSet.deck, hand, &hand == &best && !split && second != nullptr ? *second : best));

    if (split) {
        reason = Text::tr("%1 split the pot: each has %2 with the same ranks.")
                     .arg(names.join(QString()).isEmpty() ? Text::tr("Hands %1").arg(joinWithAnd(numbers))
                                                          : joinWithAnd(called),
                          titleOf(ruleSet, best));
        if (spareCards)
            reason += ' ' + Text::tr("Only the best five count, so no other card breaks the tie.");
        else if (!ruleSet.deck.isDice())
            reason += ' ' + Text::tr("Suits never break a tie.");
    } else {
        reason = Text::tr("%1 wins: %2.")
                     .arg(called[0], second != nullptr ? whyBetter(ruleSet, best, *second)
                                                       : Text::tr("it is the only one"));
    }
}

} // namespace handlab
