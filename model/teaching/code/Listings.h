#pragma once

#include "cards/Result.h"
#include "scene/Choices.h"

#include <QHash>

namespace handlab {

struct ListingLine {
    QString text;
    QStringList tags = {}; ///< The line is current at the steps that name one of these.
};

using ListingLines = QList<ListingLine>;

/// Source code, for the Steps page and for a file alike.
struct Listing {
    ListingLines lines;
    Problem refusal = {}; ///< Why it can be shown, but would not run as it should.

    QString text() const;
};

/// The pieces of code in resources/listings/.
class Snippets {
public:
    using Values = QHash<QString, QString>;

    explicit Snippets(CodeLanguage::Id language);

    /// With each «name» replaced by its value, which is not looked into. Empty if there is no such piece.
    ListingLines operator()(const QString& name, const Values& values = {}) const;
    /// Of the pieces whose names begin so, in their order and without that beginning.
    QStringList names(const QString& beginning) const;

private:
    QList<std::pair<QString, QStringList>> m_pieces;
};

} // namespace handlab
