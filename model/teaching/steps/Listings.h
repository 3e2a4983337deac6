#pragma once

#include <QStringList>

namespace handlab {

struct ListingLine {
    QString text;     ///< May hold {ranks} and {frequencies}, for the lengths of the two arrays.
    QStringList tags; ///< The line is current at the steps that name one of these.
};

/// The listing of a method, from resources/listings/. `language` is "cpp" or "py".
QList<ListingLine> loadListing(const QString& method, const QString& language);

} // namespace handlab
