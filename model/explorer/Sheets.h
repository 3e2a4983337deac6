#pragma once

#include "explorer/Exhibit.h"
#include "reports/Sheet.h"

namespace handlab {

/// A row for each of those lines of the exhibit.
Sheet exhibitSheet(const Subject& subject, const Survey& survey, const Exhibit& exhibit,
                   const std::vector<std::array<int, 2>>& lines, const TablesState& state);
/// The regions of one question, or the answers to several.
Sheet questionSheet(const Subject& subject, const Survey& survey);
/// A row for each hand size.
Sheet sizeSheet(const Subject& subject, const Survey& survey);

} // namespace handlab
