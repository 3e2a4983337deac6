#pragma once

#include "cards/Random.h"

#include <QString>

#include <optional>

namespace handlab {

/// A hand that people get wrong, and what to watch for.
struct Trap {
    Hand hand;
    QString warning;
};

enum class TrapKind : std::uint8_t { Wheel, RoundTheCorner, ThreePairs, StraightAndFlush };

/// None where the deck lacks the ace, the ranks or the suits for it, or has wild cards.
std::optional<Trap> makeTrap(const Deck& deck, TrapKind kind, Random& random);

} // namespace handlab
