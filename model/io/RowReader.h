#pragma once

#include "io/FileLayout.h"
#include "io/HandRow.h"
#include "io/Labels.h"
#include "io/LineReader.h"
#include "io/ReadOptions.h"

namespace handlab {

/// The hands of one row, by the file's layout. A column that first appears in this row joins the layout.
Result<HandRows> readRow(const Line& line, FileLayout& layout, Labels& labels, const ReadOptions& options);

} // namespace handlab
