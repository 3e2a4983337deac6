#pragma once

#include "io/Labels.h"

namespace handlab {

// Tells the title and the header of a file of hands from its rows.

/// Whether every piece of the text means something in card notation, though it may spell no card.
bool isCardNotation(QStringView text);
/// Whether it spells one card or more, of any deck of 52.
bool isCards(const QString& word);
/// A line that holds a date and no other cell is a title.
bool isDateLike(const QString& text);

bool isHeading(const QString& line, const QString& next, Labels& labels);

} // namespace handlab
