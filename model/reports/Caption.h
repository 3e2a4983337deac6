#pragma once

#include "counting/CompiledRules.h"
#include "counting/Situation.h"

namespace handlab {

/// Computes the figures of a lesson's caption: `{{count: CONDITION}}`, and likewise `percent`, `fraction` and
/// `odds`, each perhaps with `if CONDITION`. Anything else in braces stays as it was typed.
QString fillInFigures(const QString& caption, const CompiledRules& rules, const Situation& situation);

} // namespace handlab
