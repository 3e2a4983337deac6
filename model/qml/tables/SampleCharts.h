#pragma once

#include "explorer/Statistic.h"
#include "qml/views/Charts.h"
#include "reports/Sheet.h"

namespace handlab {

// The pictures of how a simulation settles and varies, and their tables.

LineChart convergenceOf(const Statistic& statistic, const std::vector<Distribution>& history);
Sheet convergenceSheet(const Statistic& statistic, const std::vector<Distribution>& history);

ColumnChart variationOf(const Statistic& statistic, const Variation& variation, Count deals);
Sheet variationSheet(const Statistic& statistic, const Variation& variation, Count deals);

} // namespace handlab
