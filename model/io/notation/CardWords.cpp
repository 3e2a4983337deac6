#include "io/notation/CardWords.h"

#include <array>

namespace handlab {
namespace {

struct Word {
    QStringView text;
    Atom::Kind kind;
    int value;
};

// Where one word begins another, the longer comes first.
constexpr auto words = std::to_array<Word>({
    {u"ace", Atom::RankName, 14},   {u"two", Atom::RankName, 2},      {u"deuce", Atom::RankName, 2},
    {u"three", Atom::RankName, 3},  {u"four", Atom::RankName, 4},     {u"five", Atom::RankName, 5},
    {u"six", Atom::RankName, 6},    {u"seven", Atom::RankName, 7},    {u"eight", Atom::RankName, 8},
    {u"nine", Atom::RankName, 9},   {u"ten", Atom::RankName, 10},     {u"jack", Atom::RankName, 11},
    {u"queen", Atom::RankName, 12}, {u"king", Atom::RankName, 13},    {u"one", Atom::Number, 1},
    {u"spades", Atom::SuitName, 0}, {u"spade", Atom::SuitName, 0},    {u"hearts", Atom::SuitName, 1},
    {u"heart", Atom::SuitName, 1},  {u"diamonds", Atom::SuitName, 2}, {u"diamond", Atom::SuitName, 2},
    {u"clubs", Atom::SuitName, 3},  {u"club", Atom::SuitName, 3},     {u"joker", Atom::Joker, 0},
});

char16_t lower(char16_t letter)
{
    return letter >= u'A' && letter <= u'Z' ? static_cast<char16_t>(letter + 32) : letter;
}

bool isAsciiLetter(char16_t letter)
{
    return lower(letter) >= u'a' && lower(letter) <= u'z';
}

class Lexer {
public:
    Lexer(QStringView text, Digits digits) : m_text(text), m_digits(digits) {}

    Atoms run()
    {
        while (m_at < m_text.size())
            m_at += step(m_text[m_at]);
        return std::move(m_atoms);
    }

private:
    int add(Atom::Kind kind, int value, int length)
    {
        m_atoms.append(
            {kind, std::exchange(m_newWord, false), std::exchange(m_newLine, false), value, m_at, length});
        return length;
    }
    int part(int length)
    {
        m_newWord = true;
        return length;
    }
    bool isLetterAt(qsizetype at) const { return at < m_text.size() && isAsciiLetter(m_text[at].unicode()); }

    int step(QChar letter)
    {
        if (letter == u' ' || letter == u',')
            return part(1);
        if (letter.isDigit())
            return number();
        if (isLetterAt(m_at) && isLetterAt(m_at + 1))
            if (const int length = longWord(); length > 0)
                return length;
        if (const auto [kind, value] = meaningOf(letter.unicode()); kind != Atom::Other)
            return add(kind, value, 1);
        if (letter.isHighSurrogate() && m_at + 1 < m_text.size())
            return picture(QChar::surrogateToUcs4(letter, m_text[m_at + 1]));
        if (letter.isMark()) // A variation selector, as after an emoji suit.
            return 1;
        if (letter.isLetterOrNumber() || letter == QChar::ReplacementCharacter)
            return add(Atom::Other, lower(letter.unicode()), 1);
        m_newLine = m_newLine || letter == u'\n' || letter == u'\r' || letter == u'/';
        return part(1);
    }

    int number()
    {
        const auto valueOf = [this](int length) {
            int value = 0;
            for (const QChar digit : m_text.sliced(m_at, length))
                value = std::min(10 * value + digit.digitValue(), 1000);
            return value;
        };
        int length = 1;
        while (m_digits != Digits::Faces && m_at + length < m_text.size() && m_text[m_at + length].isDigit())
            ++length;
        if (m_digits == Digits::Ranks && length > 1) {
            const bool isOneRank = length == 2 && m_newWord && valueOf(2) > 10 && valueOf(2) <= 14;
            length = isOneRank || valueOf(2) == 10 ? 2 : 1;
        }
        return add(Atom::Number, valueOf(length), length);
    }

    /// Within a word, "of" follows a rank and "and" a card: "Hand" is not a suit and a conjunction.
    int joiningWord(QStringView rest) const
    {
        const auto isWhole = [&](int length) { return m_newWord && !isLetterAt(m_at + length); };
        if (rest.startsWith(u"of", Qt::CaseInsensitive))
            return isWhole(2) || (!m_atoms.isEmpty() && m_atoms.last().isRank() && isLetterAt(m_at + 2)) ? 2
                                                                                                         : 0;
        const bool followsCard = m_atoms.size() > 1 && !m_atoms.last().startsWord &&
                                 m_atoms.last().kind == Atom::SuitName &&
                                 m_atoms[m_atoms.size() - 2].isRank();
        return rest.startsWith(u"and", Qt::CaseInsensitive) && (isWhole(3) || followsCard) ? 3 : 0;
    }

    /// The name in `ranks = […]` or `"suits": […]`.
    int listName(QStringView rest)
    {
        const bool suits = rest.startsWith(u"suits", Qt::CaseInsensitive);
        if (!m_newWord || !(suits || rest.startsWith(u"ranks", Qt::CaseInsensitive)) || isLetterAt(m_at + 5))
            return 0;
        m_newLine = m_newLine || suits;
        return 5;
    }

    int longWord()
    {
        const QStringView rest = m_text.mid(m_at);
        if (!isLetterAt(m_at + 2) && lower(rest[0].unicode()) != u'o')
            return 0;
        if (const int length = joiningWord(rest) + listName(rest); length > 0)
            return part(length);
        for (const Word& word : words)
            if (word.text[0] == lower(rest[0].unicode()) && rest.startsWith(word.text, Qt::CaseInsensitive))
                return add(word.kind, word.value, static_cast<int>(word.text.size()));
        return 0;
    }

    /// Unicode's playing cards: a row of 16 for each suit, with a knight between jack and queen, and jokers
    /// last.
    int picture(char32_t code)
    {
        const int suit = static_cast<int>(code - 0x1F0A0) / 16;
        const int column = static_cast<int>(code % 16);
        if (code < 0x1F0A1 || code > 0x1F0DF || column == 0)
            return add(Atom::Other, 0, 2);
        if (column == 12 || column == 15)
            return add(column == 12 ? Atom::Knight : Atom::Joker, 0, 2);
        add(Atom::Number, column > 12 ? column - 1 : column, 2);
        return add(Atom::SuitName, suit, 2);
    }

    QStringView m_text;
    Digits m_digits;
    int m_at = 0;
    bool m_newWord = true;
    bool m_newLine = false;
    Atoms m_atoms;
};

} // namespace

std::pair<Atom::Kind, int> meaningOf(char16_t letter)
{
    switch (lower(letter)) {
    case u't': return {Atom::RankName, 10};
    case u'j': return {Atom::RankName, 11};
    case u'q': return {Atom::RankName, 12};
    case u'k': return {Atom::RankName, 13};
    case u'a':
        return {Atom::RankName, 14};
        // clang-format off
    case u's': case u'♠': case u'♤': return {Atom::SuitName, 0};
    case u'h': case u'♥': case u'♡': case u'❤': return {Atom::SuitName, 1};
    case u'd': case u'♦': case u'♢': case u'◆': return {Atom::SuitName, 2};
    case u'c': case u'♣': case u'♧': return {Atom::SuitName, 3};
    case u'x': case u'?': return {Atom::Unknown, 0};
    // clang-format on
    default: break;
    }
    if (letter >= u'⚀' && letter <= u'⚅')
        return {Atom::Number, letter - u'⚀' + 1};
    return {Atom::Other, 0};
}

Digits digitsOf(const Deck& deck)
{
    if (deck.isDice())
        return Digits::Faces;
    return deck.suitCount() == 1 ? Digits::Ranks : Digits::Number;
}

Atoms splitIntoAtoms(QStringView text, Digits digits)
{
    return Lexer(text, digits).run();
}

} // namespace handlab
