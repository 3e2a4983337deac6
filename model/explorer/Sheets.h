#pragma once

#include "explorer/Exhibit.h"
#include "reports/Sheet.h"

namespace handlab {

/// A row for each of the exhibit's lines.
Sheet exhibitSheet(const Subject& subject, const Survey& survey, const Exhibit& exhibit,
                   const TablesState& state);
/// The regions of one question, or the answers to several.
Sheet questionSheet(const Subject& subject, const Survey& survey);
/// A row for each hand size.
Sheet sizeSheet(const Subject& subject, const Survey& survey);

} // namespace handlab
