#include "io/Headings.h"

#include "io/CardText.h"
#include "io/CardWords.h"

#include <QRegularExpression>

namespace handlab {
namespace {

/// Cards, a part of one, or a short slip. "Hands" is spelled from the same letters, but is none of these.
bool isCardWord(const QString& word)
{
    return isCards(word) ||
           (isCardNotation(word) &&
            (word.size() <= 3 || isLineOfRanks(word) || splitIntoAtoms(word, false).size() == 1) &&
            !word.contains("and", Qt::CaseInsensitive));
}

/// Whether the line is meant as a hand, though perhaps mistyped: about half its words are cards or numbers.
bool looksLikeData(const QString& text, Labels& labels)
{
    static const QRegularExpression fields("[,;\\t|]");
    static const QRegularExpression gaps("[\\s\"':]+");
    int cards = 0;
    int others = 0;
    for (const QString& field : text.split(fields)) {
        const QStringList words = field.split(gaps, Qt::SkipEmptyParts);
        const auto found = static_cast<int>(std::ranges::count_if(words, isCardWord));
        const bool halfCards = 2 * found == words.size() && std::ranges::any_of(words, isCards);
        // A field of prose counts once, however long it is, and even if it holds "as" or a date.
        const bool mistyped =
            std::ranges::any_of(words, isCards) &&
            std::ranges::all_of(words, [](const QString& word) { return word.size() <= 3; });
        if ((2 * found > words.size() || halfCards || mistyped || words.isEmpty()) && !labels.isName(field))
            cards += found;
        else
            ++others;
    }
    return isLineOfSuits(text) || (cards > 0 && (cards >= others || cards >= 4));
}

/// `S1,C1,S2,C2` and `c1,c2,c3` spell cards, but are headers unless the rows below are written that way too.
bool isNumberedHeader(const QString& text, const QString& next)
{
    static const QRegularExpression one(R"((?:^|[,;\t|])[\s"]*([a-z])1[\s"]*(?:$|[,;\t|]))",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression suitFirst(R"(\b[shdc]\d)", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch first = one.match(text);
    return first.hasMatch() && text.contains(first.captured(1) + '2') && !next.isEmpty() &&
           !next.contains(suitFirst);
}

} // namespace

bool isCardNotation(QStringView text)
{
    const Atoms atoms = splitIntoAtoms(text, false);
    return !atoms.isEmpty() &&
           std::ranges::none_of(atoms, [](const Atom& atom) { return atom.kind == Atom::Other; });
}

bool isCards(const QString& word)
{
    const auto typed = parseCards(word, {}, {.allowRepeats = true, .limit = maxLineLength});
    return typed && !typed->cards.isEmpty();
}

bool isDateLike(const QString& text)
{
    static const QRegularExpression date(
        R"(^[^,;\t|]*(\b\d{4}-\d\d-\d\d|\b\d\d?[./]\d\d?[./]\d{4})[^,;\t|]*[,;\t|]*$)");
    return text.contains(date);
}

bool isHeading(const QString& line, const QString& next, Labels& labels)
{
    return !looksLikeData(line, labels) || isDateLike(line) || isNumberedHeader(line, next);
}

} // namespace handlab
