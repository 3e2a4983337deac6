#pragma once

#include "support/Support.h"

namespace handlab::test {

/// Over every term that suits the deck and the size. With `mayBeName`, it may be no number.
QString randomQuantity(Random& random, const RuleSet& ruleSet, int size, bool mayBeName);

} // namespace handlab::test
