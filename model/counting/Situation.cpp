#include "counting/Situation.h"

#include "cards/Names.h"

namespace handlab {

Problem check(const Deck& deck, const Situation& situation)
{
    if (situation.size < 1 || situation.size > Hand::capacity)
        return Error{Text::tr("a hand has 1 to 7 cards")};
    return checkAnySize(deck, situation);
}

Problem checkAnySize(const Deck& deck, const Situation& situation)
{
    if (situation.draws() < 0)
        return Error{Text::tr("%1 cards are given, but the hand holds only %2")
                         .arg(situation.given.size())
                         .arg(situation.size)};
    if (situation.given.hasRepeats())
        return Error{Text::tr("a card appears twice, and chances are counted for one deck")};
    for (const Card card : situation.given)
        if (situation.dead.has(card))
            return Error{Text::tr("%1 is both given and dead").arg(textOf(card))};
    if (!deck.isDice() && situation.draws() > deck.size() - situation.taken().size())
        return Error{
            Text::tr("too few cards are left in the deck to complete a hand of %1").arg(situation.size)};
    return {};
}

Count totalOf(const Deck& deck, const Situation& situation)
{
    if (!deck.isDice())
        return choose(deck.size() - situation.taken().size(), situation.draws());
    Count rolls = 1;
    for (int die = 0; die < situation.draws(); ++die)
        rolls *= deck.size();
    return rolls;
}

} // namespace handlab
