#include "teaching/practice/Traps.h"

#include "cards/Text.h"

namespace handlab {

std::optional<Trap> makeTrap(const Deck& deck, TrapKind kind, Random& random)
{
    if (deck.suitCount() < 4 || deck.rankCount() < 9 || !deck.has(Rank::ace()) || deck.wildCount() > 0)
        return {};
    std::vector<Rank> ranks = deck.ranks();
    const auto count = static_cast<int>(ranks.size());
    auto suits = allSuits;
    random.shuffle(suits);
    Trap trap;
    const auto addRun = [&](int first, int length, int offSuit) {
        for (int i = 0; i < length; ++i)
            trap.hand.add({ranks[(first + i) % count], suits[offSuit < 0 ? i % 4 : i == offSuit ? 1 : 0]});
    };
    switch (kind) {
    case TrapKind::Wheel:
        addRun(count - 1, Hand::playing, -1);
        trap.warning = Text::tr("The ace can be low: it starts the lowest straight.");
        break;
    case TrapKind::RoundTheCorner:
        addRun(count - 2 - random.below(3), Hand::playing, -1);
        trap.warning = Text::tr("A run never goes round the corner: the ace is high or low, not both.");
        break;
    case TrapKind::ThreePairs:
        random.shuffle(ranks);
        for (int i = 0; i < Hand::capacity; ++i)
            trap.hand.add({ranks[i / 2], suits[i % 3]});
        trap.warning = Text::tr("There are three pairs, but only five cards play.");
        break;
    case TrapKind::StraightAndFlush: {
        const int first = random.below(count - 7);
        addRun(first, Hand::playing, 2);
        trap.hand.add({ranks[first + 6], suits[0]});
        trap.warning = Text::tr("A straight and a flush are there, but not in the same five cards.");
        break;
    }
    }
    random.shuffle(trap.hand);
    return trap;
}

} // namespace handlab
