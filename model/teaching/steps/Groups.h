#pragma once

#include "cards/Hand.h"

#include <QString>

#include <optional>

namespace handlab {

/// The ranks of cards written like `10h 10d as`, in their order, one letter each: "TTA".
QString stripSuits(const QString& text);

// The five group tests, by regular expressions with back-references. Each gives the highest ranks that fit,
// the larger group first, or nothing.

using RankPair = std::array<Rank, 2>;

std::optional<Rank> findFourOfAKind(const Hand& hand);
std::optional<RankPair> findFullHouse(const Hand& hand);
std::optional<Rank> findThreeOfAKind(const Hand& hand);
std::optional<RankPair> findTwoPair(const Hand& hand);
std::optional<Rank> findPair(const Hand& hand);

} // namespace handlab
