#pragma once

#include "cards/Deck.h"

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

/// How digits that stand side by side are read.
enum class Digits : std::uint8_t {
    Number, ///< `11` is a jack.
    Faces,  ///< `11` is two dice.
    Ranks   ///< With no suits between them, `72` is two cards; `10` to `14` stay one.
};

Digits digitsOf(const Deck& deck);

/// Cuts text into atoms. Punctuation, spaces, "of", "and", "ranks =" and "suits =" only part them.
Atoms splitIntoAtoms(QStringView text, Digits digits = Digits::Number);

/// What one character means by itself.
std::pair<Atom::Kind, int> meaningOf(char16_t letter);

} // namespace handlab
