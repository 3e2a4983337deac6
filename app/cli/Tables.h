#pragma once

#include "cli/Commands.h"
#include "reports/TableReports.h"

namespace handlab::cli {

/// As CSV, or aligned with a line of summary below.
void printGrid(const Options& options, const std::function<Grid(Reader)>& make, const QString& summary);
void printObserved(const Options& options, const RuleSet& ruleSet, const CategoryTable& observed,
                   const CategoryTable& exact, const QString& summary);

QJsonObject tableJson(const RuleSet& ruleSet, const CategoryTable& table);
QJsonObject observedJson(const RuleSet& ruleSet, const CategoryTable& observed, const CategoryTable& exact);

} // namespace handlab::cli
