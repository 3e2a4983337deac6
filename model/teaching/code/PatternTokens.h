#pragma once

#include "cards/Result.h"
#include "scene/Choices.h"

namespace handlab {

/// A piece of a pattern, explained.
struct PatternToken {
    enum Kind : std::uint8_t {
        Letters,    ///< Or a class of them, or an anchor.
        KeptLetter, ///< A group of any one letter.
        Keep,
        Open,
        Ahead,
        Behind,
        Close,
        Or,
        Repeat,
        Reference,
        Unknown ///< All the rest of the pattern, since its groups cannot be numbered.
    };

    QString text;
    QString meaning;
    Kind kind = Letters;
    int tone = -1; ///< The capturing group that it is or repeats, from 0.
};

QList<PatternToken> explainPattern(const QString& pattern);

/// What has taken a letter of the text in a match.
struct LetterRole {
    int tone = -1; ///< The group that keeps it, or that it repeats.
    QString caption = {};
    bool operator==(const LetterRole&) const = default;
};

/// One for each letter of a text of at most seven. The pattern must be valid.
QList<LetterRole> rolesInMatch(const QString& pattern, const QString& text);

/// Names the first piece that the language's own library lacks, or may read differently.
Problem checkPortable(const QString& pattern, CodeLanguage::Id language);

} // namespace handlab
