#pragma once

#include "io/hands/FileLayout.h"
#include "io/hands/HandRow.h"
#include "io/hands/ReadOptions.h"
#include "io/notation/Labels.h"
#include "io/text/LineReader.h"

namespace handlab {

/// The text of the next JSON object, whether objects stand a line each, over several lines, or in an array.
/// One that is never closed ends where a line begins another.
std::optional<Line> nextJsonObject(LineReader& lines);

/// Whether the first object is a hand, and not a rule set or a lesson.
bool holdsJsonHands(LineReader& lines);

/// The hand under `cards`. Each key that holds a label becomes a column of the layout.
Result<HandRows> readJsonObject(const Line& line, FileLayout& layout, Labels& labels,
                                const ReadOptions& options);

} // namespace handlab
