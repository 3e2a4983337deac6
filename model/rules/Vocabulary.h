#pragma once

#include "rules/Condition.h"

namespace handlab {

/// A word of the condition language.
struct Term {
    QString name;
    Operation operation;
    QString example;
    QString meaning;

    bool needsSuits() const { return Condition::Node{operation}.readsSuits(); }
    bool forQuestionsOnly() const { return operation >= Operation::Is; }
};

QList<Term> allTerms();

/// The candidate that a slip of one or two letters would turn into `word`; empty if there is none.
QString closestWord(const QString& word, const QStringList& candidates);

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

/// A regular expression whose matching gives up, instead of backtracking without end. A match that gave up is
/// not isValid().
Result<QRegularExpression> boundedPattern(const QString& pattern);

} // namespace handlab
