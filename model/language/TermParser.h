#pragma once

#include "language/Quantity.h"
#include "language/TokenReader.h"

namespace handlab {

/// The term whose name has just been taken, with what stands in its brackets.
Quantity::Node readTerm(TokenReader& reader, const Token& word, const Scope& scope);
/// Makes `card[i]` into `card[i] in SET`, once the `in` has been taken.
void readMembership(TokenReader& reader, Quantity::Node& card, const Scope& scope);
/// Makes `category` into `is` with the name in that token.
void makeIs(Quantity::Node& category, const Token& name, const Scope& scope);
Value numberIn(const Token& token);

} // namespace handlab
