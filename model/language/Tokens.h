#pragma once

#include <QList>
#include <QString>

#include <cstdint>

namespace handlab {

/// A piece of a condition's text.
struct Token {
    enum Kind : std::uint8_t { End, Number, Word, Quoted, Symbol, Unclosed };
    Kind kind = End;
    QString text; ///< A word in lower case; a symbol in ASCII; quoted text without its quotes.
    int position = 0;
    int length = 0;
};

/// Never fails; the last token is End.
QList<Token> tokenize(const QString& text);

} // namespace handlab
