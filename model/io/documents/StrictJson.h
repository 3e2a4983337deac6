#pragma once

#include "io/documents/JsonFile.h"

namespace handlab {

/// What QJsonDocument does not tell about a text that it has accepted.
struct StrictReading {
    /// Where Qt reads something other than what was written, in the order of the lines.
    QList<Error> warnings;
    /// Of the wanted value, or of the nearest one above it that exists.
    qint64 line = 1;
};

StrictReading readStrictly(const QString& text, const JsonPath& wanted = {});

} // namespace handlab
