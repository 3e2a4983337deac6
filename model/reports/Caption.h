#pragma once

#include "counting/Situation.h"
#include "counting/compiled/CompiledRules.h"

namespace handlab {

/// Computes the figures of a lesson's caption: `{{count: CONDITION}}`, and likewise `percent`, `fraction`,
/// `odds` and `mean`, each perhaps with `if CONDITION` and `with N cards`. Anything else in braces stays as
/// it was typed.
QString fillInFigures(const QString& caption, const LazyRules& rules, const Situation& situation);
/// With an ellipsis for each figure, to be shown while they are counted.
QString withoutFigures(QString caption);

} // namespace handlab
