#pragma once

#include "cards/Hand.h"
#include "scene/Choices.h"

namespace handlab {

/// As `--notation` takes them, in the order of Notation.
QStringList notationNames();

/// A hand as a program is given it, with no line end after it. Dice are their digits in every notation.
QString writtenIn(Notation::Id notation, const Hand& hand);

} // namespace handlab
