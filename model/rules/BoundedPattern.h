#pragma once

#include "cards/Result.h"

#include <QRegularExpression>

namespace handlab {

/// A regular expression whose matching gives up, instead of backtracking without end. A match that gave up is
/// not isValid().
Result<QRegularExpression> boundedPattern(const QString& pattern);

} // namespace handlab
