#include "teaching/steps/Listings.h"

#include <QFile>

namespace handlab {

// A line "== name" opens a method's listing. Each "@tag" at the end of a line names a step.
QList<ListingLine> loadListing(const QString& method, const QString& language)
{
    QFile file(":/listings/" + language + ".txt");
    QList<ListingLine> lines;
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return lines;
    const QString text =
        QString::fromUtf8(file.readAll()).section("== " + method + '\n', 1).section("\n== ", 0, 0).trimmed();
    for (const QString& line : text.split('\n')) {
        QStringList parts = line.split(" @");
        lines << ListingLine{parts.takeFirst(), parts};
    }
    return lines;
}

} // namespace handlab
