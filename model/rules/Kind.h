#pragma once

#include "language/Facts.h"

namespace handlab {

/// Poker's nine kinds of five natural cards, strongest first.
enum class Kind : std::uint8_t {
    StraightFlush,
    Four,
    FullHouse,
    Flush,
    Straight,
    Three,
    TwoPair,
    Pair,
    HighCard
};

inline constexpr int kindCount = 9;

/// Its place in that order, which is also its rule's in standard poker.
constexpr int indexOf(Kind kind)
{
    return static_cast<int>(kind);
}

Kind kindOf(const Facts& facts);

} // namespace handlab
