#include "rules/Vocabulary.h"

#include <numeric>

namespace handlab {
namespace {

int editDistance(const QString& from, const QString& to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (int j = 1; j <= to.size(); ++j) {
            const int replaced = diagonal + (letter.toLower() == to[j - 1].toLower() ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

bool isQuote(QChar letter)
{
    return QStringView(u"\"'“”‘’").contains(letter);
}

Token symbolAt(const QString& text, int start)
{
    static const QStringList pairs{"==", "!=", "<=", ">=", "&&", "||"};
    static const QHash<QChar, QString> typeset{
        {u'≤', "<="}, {u'≥', ">="}, {u'≠', "!="}, {u'×', "*"}, {u'−', "-"}};
    if (pairs.contains(text.mid(start, 2)))
        return {Token::Symbol, text.mid(start, 2), start, 2};
    return {Token::Symbol, typeset.value(text[start], text.mid(start, 1)), start, 1};
}

} // namespace

QList<Term> allTerms()
{
    using enum Operation;
    return {
        {"freq", Frequency, "freq[A]", Text::tr("cards of that rank")},
        {"histogram", Histogram, "histogram[2]", Text::tr("ranks held exactly that many times")},
        {"max_freq", MaxFrequency, "max_freq", Text::tr("the largest frequency")},
        {"ranks", Ranks, "ranks", Text::tr("how many different ranks")},
        {"run", Run, "run", Text::tr("the longest run of neighbouring ranks")},
        {"straight", Straight, "straight", Text::tr("a run of five or more")},
        {"suit", Suit, "suit[hearts]", Text::tr("cards of that suit")},
        {"max_suit", MaxSuit, "max_suit", Text::tr("cards of the longest suit")},
        {"suits", Suits, "suits", Text::tr("how many different suits")},
        {"flush", Flush, "flush", Text::tr("five or more cards of one suit")},
        {"cards", Cards, "cards", Text::tr("how many cards")},
        {"wilds", Wilds, "wilds", Text::tr("how many of them are wild")},
        {"matches", Matches, R"(matches("^AK"))", Text::tr("a search in the ranks, high to low: AA533")},
        {"is", Is, R"(is("Flush"))", Text::tr("the hand has that category")},
        {"contains", Contains, R"(contains("Pair"))", Text::tr("some of its cards have that category")},
    };
}

QString closestWord(const QString& word, const QStringList& candidates)
{
    QString closest;
    int least = word.size() < 4 ? 2 : 3;
    for (const QString& candidate : candidates)
        if (const int distance = editDistance(word, candidate); distance < least) {
            least = distance;
            closest = candidate;
        }
    return closest;
}

QList<Token> tokenize(const QString& text)
{
    QList<Token> tokens;
    const auto size = static_cast<int>(text.size());
    const auto endOf = [&](int from, auto belongs) {
        while (from < size && belongs(text[from]))
            ++from;
        return from;
    };
    for (int at = 0; (at = endOf(at, [](QChar c) { return c.isSpace(); })) < size;
         at += tokens.last().length) {
        if (const int end = endOf(at, [](QChar c) { return c >= u'0' && c <= u'9'; }); end > at) {
            tokens << Token{Token::Number, text.mid(at, end - at), at, end - at};
        } else if (text[at].isLetter() || text[at] == u'_') {
            const int length = endOf(at, [](QChar c) { return c.isLetterOrNumber() || c == u'_'; }) - at;
            tokens << Token{Token::Word, text.mid(at, length).toLower(), at, length};
        } else if (isQuote(text[at])) {
            // Only a quote of the same weight closes, so that a name may hold an apostrophe.
            const auto isDouble = [](QChar c) { return QStringView(u"\"“”").contains(c); };
            const int close =
                endOf(at + 1, [&](QChar c) { return !isQuote(c) || isDouble(c) != isDouble(text[at]); });
            tokens << Token{close < size ? Token::Quoted : Token::Unclosed, text.mid(at + 1, close - at - 1),
                            at, std::min(close + 1, size) - at};
        } else {
            tokens << symbolAt(text, at);
        }
    }
    tokens << Token{Token::End, {}, size, 0};
    return tokens;
}

Result<QRegularExpression> boundedPattern(const QString& pattern)
{
    const QString limit = QStringLiteral("(*LIMIT_MATCH=20000)(*NO_JIT)");
    // A later setting would override the limit.
    if (pattern.startsWith("(*"))
        return Error{Text::tr("a pattern cannot begin with (*"), 0, 2};
    const QRegularExpression expression(limit + pattern, QRegularExpression::CaseInsensitiveOption);
    if (expression.isValid())
        return expression;
    const auto offset = std::min(expression.patternErrorOffset() - limit.size(), pattern.size() - 1);
    return Error{Text::tr("broken pattern: %1").arg(expression.errorString()),
                 static_cast<int>(std::max<qsizetype>(offset, 0)), 1};
}

} // namespace handlab
