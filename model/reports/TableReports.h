#pragma once

#include "counting/Breakdown.h"
#include "counting/CategoryTable.h"
#include "io/text/Grid.h"
#include "reports/Pen.h"

namespace handlab {

/// Programs get the name that the rule set's file has, whatever the language.
QString nameOfRow(const RuleSet& ruleSet, int row, Reader reader);

/// Category, count, contains, probability, fraction, one in, cumulative.
Grid exactGrid(const RuleSet& ruleSet, const CategoryTable& table, Reader reader);

Grid shapeGrid(const std::vector<Slice>& shapes, Reader reader);

/// Observed beside expected, a row for each row that `exact` or `observed` shows.
Grid observedGrid(const RuleSet& ruleSet, const CategoryTable& observed, const CategoryTable& exact,
                  Reader reader);

/// For a user's own rules on more than five cards: that rules read only the best five, and which quantity
/// reads them all. Empty otherwise.
QString bestFiveNote(const RuleSet& ruleSet, int size);

} // namespace handlab
