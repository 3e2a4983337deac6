#pragma once

#include <QList>
#include <QString>

namespace handlab {

/// A piece of a pattern, explained.
struct PatternToken {
    QString text;
    QString meaning;
    int tone = -1; ///< The capturing group that it is or repeats, from 0.
};

QList<PatternToken> explainPattern(const QString& pattern);

} // namespace handlab
