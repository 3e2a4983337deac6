#pragma once

#include "cards/Result.h"

#include <QRegularExpression>

namespace handlab {

/// What a match of such a pattern may cost, in the steps of Work.
inline constexpr int patternSteps = 10'000;

/// A regular expression whose matching gives up, instead of backtracking without end. A match that gave up is
/// not isValid().
Result<QRegularExpression> boundedPattern(const QString& pattern);

/// The text that it was made from.
QString withoutBounds(const QRegularExpression& expression);

} // namespace handlab
