#pragma once

#include <QString>
#include <QVarLengthArray>

namespace handlab {

/// The smallest piece of card notation that has a meaning.
struct Atom {
    enum Kind : std::uint8_t { Number, RankName, SuitName, Joker, Unknown, Knight, Other };
    Kind kind;
    bool startsWord;
    bool startsLine; ///< After a line end or a slash.
    int value;       ///< A number as typed, a rank's height, or a suit's index.
    int position;
    int length;

    bool isRank() const { return kind == Number || kind == RankName; }
};

using Atoms = QVarLengthArray<Atom, 32>;

/// Cuts text into atoms. Punctuation, spaces, "of" and "and" only part them. For dice each digit is a number.
Atoms splitIntoAtoms(QStringView text, bool dice);

} // namespace handlab
