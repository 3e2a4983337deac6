#pragma once

#include "io/hands/FileLayout.h"
#include "io/hands/HandRow.h"
#include "io/hands/ReadOptions.h"
#include "io/notation/Labels.h"
#include "io/text/LineReader.h"

namespace handlab {

/// The hands of one row, by the file's layout. A column that first appears in this row joins the layout.
Result<HandRows> readRow(const Line& line, FileLayout& layout, Labels& labels, const ReadOptions& options);

} // namespace handlab
