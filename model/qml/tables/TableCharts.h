#pragma once

#include "explorer/Exhibit.h"
#include "qml/views/Charts.h"

namespace handlab {

// The pictures of the Tables page. Where `covered`, each keeps its frame and tells nothing.

ColumnChart columnsOf(const Subject& subject, const Exhibit& exhibit, const Selection& selection,
                      const TablesState& state, bool covered);
AreaChart areasOf(const Subject& subject, const Survey& survey, bool covered);
LineChart sizeLinesOf(const Subject& subject, const Survey& survey, bool logarithmic, bool covered);
OutcomeChart outcomesOf(const Subject& subject, const Survey& survey, const Selection& selection,
                        bool covered);

} // namespace handlab
