#include "io/notation/RowWords.h"

#include "io/notation/CardWords.h"
#include "io/notation/Headings.h"
#include "io/text/Languages.h"

#include <QRegularExpression>

namespace handlab {
namespace {

bool isInWord(QChar letter)
{
    return letter.isLetterOrNumber() || letter.isMark() || letter.isSurrogate() ||
           letter == QChar::ReplacementCharacter ||
           (letter != u'?' && meaningOf(letter.unicode()).first != Atom::Other);
}

/// The length of the date, time, decimal or mail address that begins the text; else 0.
int lengthOfCompound(QStringView text)
{
    static const QRegularExpression compound(
        R"(^(\d{4}[-/.]\d\d?[-/.]\d\d?(T[\d:.]+Z?)?|\d\d?[-/.]\d\d?[-/.](19|20)?\d\d)"
        R"(|\d\d?:\d\d(:\d\d)?|\d+\.\d+|[\w.]+@\w+(\.\w+)+)(?![\w♠♥♦♣]|[-/.]\d))");
    return static_cast<int>(compound.match(text.toString()).capturedLength());
}

/// How many cards the atoms begin with, all in the order of the first; and how many atoms those take.
std::pair<int, qsizetype> leadingCards(const Atoms& atoms)
{
    const bool suitFirst = atoms[0].kind == Atom::SuitName;
    int cards = 0;
    qsizetype at = 0;
    for (; at < atoms.size(); ++cards) {
        if (atoms[at].kind == Atom::Joker) {
            ++at;
            continue;
        }
        if (at + 1 == atoms.size())
            break;
        const Atom& rank = atoms[suitFirst ? at + 1 : at];
        if (!rank.isRank() || rank.value > Rank::ace().height() ||
            atoms[suitFirst ? at : at + 1].kind != Atom::SuitName)
            break;
        at += 2;
    }
    return {cards, at};
}

class WordSplitter {
public:
    WordSplitter(QStringView row, Labels& labels)
        : m_row(row), m_labels(labels), m_deck(labels.ruleSet().deck), m_digits(digitsOf(m_deck))
    {
    }

    RowWords run()
    {
        cut();
        for (qsizetype at = 0; at < m_words.size() && !m_deck.isDice(); ++at)
            joinCard(at);
        int cardsBefore = 0;
        for (qsizetype at = 0; at < m_words.size(); ++at) {
            joinLabel(at, cardsBefore);
            if (isListMark(at))
                m_words[at] = {RowWord::Aside, m_words[at].span};
            cardsBefore = m_words[at].kind == RowWord::Cards ? cardsBefore + m_words[at].cards : 0;
        }
        return std::move(m_words);
    }

private:
    QStringView textAt(qsizetype at) const { return m_words[at].span.in(m_row); }
    QChar letterAt(qsizetype at) const { return at >= 0 && at < m_row.size() ? m_row[at] : QChar(); }
    bool is(qsizetype at, RowWord::Kind kind) const
    {
        return at >= 0 && at < m_words.size() && m_words[at].kind == kind;
    }
    QStringView rawGapAfter(qsizetype at) const
    {
        const int end = at + 1 < m_words.size() ? m_words[at + 1].span.start : static_cast<int>(m_row.size());
        return Span{m_words[at].span.end, end}.in(m_row);
    }

    void join(qsizetype first, qsizetype last, RowWord::Kind kind, int cards)
    {
        m_words[first] = {kind, {m_words[first].span.start, m_words[last].span.end}, cards};
        m_words.remove(first + 1, last - first);
    }

    void cut()
    {
        for (int start = 0; start < m_row.size(); ++start) {
            if (!isInWord(m_row[start]))
                continue;
            int end = start;
            while (end < m_row.size() && isInWord(m_row[end]))
                ++end;
            const bool goesOn =
                letterAt(end) == u'@' || (m_row[end - 1].isDigit() && letterAt(end + 1).isDigit() &&
                                          QStringView(u"-/.:").contains(m_row[end]));
            const int compound = goesOn ? lengthOfCompound(m_row.sliced(start)) : 0;
            m_words << (compound > 0 ? RowWord{RowWord::Prose, {start, start + compound}}
                                     : classify({start, end}));
            start = m_words.last().span.end;
        }
    }

    RowWord classify(Span span) const
    {
        const QStringView text = span.in(m_row);
        const Atoms atoms = splitIntoAtoms(text, m_digits);
        const auto count = static_cast<int>(atoms.size());
        if (atoms.isEmpty())
            return {RowWord::Glue, span};
        const bool isNumber = std::ranges::all_of(text, [](QChar c) { return c.isDigit(); });
        if (m_digits != Digits::Number && (isNumber || !isShortWord(text)) &&
            parseCards(text, m_deck, {.allowRepeats = true, .limit = 2 * Hand::playing}))
            return {RowWord::Cards, span, static_cast<int>(std::ranges::count_if(atoms, &Atom::isRank))};
        if (isNumber)
            return {RowWord::Number, span};
        if (m_deck.isDice())
            return {count == 1 && atoms[0].kind == Atom::Joker ? RowWord::Slip : RowWord::Prose, span};
        const auto [cards, used] = leadingCards(atoms);
        if (used == count)
            return {RowWord::Cards, span, cards};
        if (count == 1 && (atoms[0].isRank() || atoms[0].kind == Atom::SuitName))
            return {atoms[0].isRank() ? RowWord::Rank : RowWord::Suit, span};
        const bool halfACard = count == 2 && (atoms[0].isRank() || atoms[1].kind == Atom::SuitName);
        const bool brokenOff =
            cards > 1 || (cards == 1 && std::ranges::count(atoms, Atom::Number, &Atom::kind) > 0);
        const bool isSlip = atoms[0].kind == Atom::Knight || brokenOff || (halfACard && !isShortWord(text));
        return {isSlip ? RowWord::Slip : RowWord::Prose, span};
    }

    bool isRank(qsizetype at) const
    {
        const bool isBareCard =
            m_digits == Digits::Ranks && is(at, RowWord::Cards) && isLineOfRanks(textAt(at));
        return is(at, RowWord::Rank) || is(at, RowWord::Number) || isBareCard;
    }

    /// `ace of spades`, `A,s`, or all of `6 6 2 / d a b`.
    void joinCard(qsizetype at)
    {
        qsizetype next = at;
        while (isRank(next) && (next == at || !isLineOfSuits(textAt(next)) || textAt(next) == u"A"))
            ++next;
        const auto ranks = static_cast<int>(next - at);
        const qsizetype firstSuit = is(next, RowWord::Glue) ? next + 1 : next;
        qsizetype end = firstSuit;
        while (end < m_words.size() && end - firstSuit < ranks && isLineOfSuits(textAt(end)))
            ++end;
        if (end - firstSuit > 1)
            return join(at, end - 1, RowWord::Cards, ranks);
        const qsizetype other = is(at + 1, RowWord::Glue) ? at + 2 : at + 1;
        if (rawGapAfter(at).contains(u':'))
            return;
        if ((isRank(at) && is(other, RowWord::Suit)) || (is(at, RowWord::Suit) && isRank(at + 1)))
            join(at, other, RowWord::Cards, 1);
        else if (is(at, RowWord::Rank) && other == at + 2 && is(other, RowWord::Prose) &&
                 !m_labels.mayHold(textAt(other)) && !isShortWord(textAt(other)))
            join(at, other, RowWord::Slip, 0); // "king of spdes"
    }

    /// A label's own commas have a space after them; a cell's end may not.
    bool mayContinueLabel(qsizetype at) const
    {
        const QStringView gap = rawGapAfter(at - 1);
        const auto endsCell = [&gap](QChar c) {
            return QStringView(u"\t|;\"[]").contains(c) || (c == u',' && !gap.contains(u' '));
        };
        const bool looksLikeCards = m_words[at].kind == RowWord::Cards || m_words[at].kind == RowWord::Number;
        return std::ranges::none_of(gap, endsCell) && m_labels.mayHold(textAt(at)) &&
               (!looksLikeCards || Labels::takesRank(textAt(at - 1)) || textAt(at).size() > 2);
    }

    /// The longest known label that begins at this word.
    void joinLabel(qsizetype at, int cardsBefore)
    {
        const QStringView text = textAt(at);
        const bool isShortOfCards = cardsBefore > 0 && cardsBefore < Hand::playing;
        const bool mayBeCard = m_words[at].kind != RowWord::Prose && text.size() <= 2 && text != u"a";
        if ((is(at, RowWord::Cards) && m_digits == Digits::Number) || (mayBeCard && isShortOfCards) ||
            !m_labels.mayHold(text))
            return;
        qsizetype last = at;
        while (last + 1 < m_words.size() && mayContinueLabel(last + 1))
            ++last;
        for (; last >= at; --last)
            if (m_labels.isName(Span{m_words[at].span.start, m_words[last].span.end}.in(m_row)))
                return join(at, last, RowWord::Label, 0);
    }

    bool isListMark(qsizetype at) const
    {
        const RowWord& word = m_words[at];
        const QStringView gap = rawGapAfter(at);
        if (word.kind == RowWord::Label || at + 1 == m_words.size())
            return isNumbering(at);
        // `As Kd: Pair` has cards before its colon, and `S1: As Kd` a name.
        const bool namesCards = is(at + 1, RowWord::Cards) && !is(at - 1, RowWord::Cards) &&
                                word.cards <= 2 && !rawGapAfter(at + 1).contains(u':');
        const bool isName = word.kind == RowWord::Prose || (namesCards && (word.cards < 2 || isNumber(at)));
        const bool opensList = at == 0 && isNumber(at) && (gap.startsWith(u'.') || gap.startsWith(u')')) &&
                               !rawGapAfter(1).startsWith(gap.front());
        return (gap.trimmed().startsWith(u':') && isName) || opensList || isNumbering(at);
    }

    bool isNumber(qsizetype at) const
    {
        return std::ranges::all_of(textAt(at), [](QChar c) { return c.isDigit(); });
    }

    /// `#1`, or `Hand 1` but not `Roll 1 3 3 5 5`.
    bool isNumbering(qsizetype at) const
    {
        if (!isNumber(at))
            return false;
        if (letterAt(m_words[at].span.start - 1) == u'#')
            return true;
        int cardsAfter = 0;
        for (qsizetype next = at + 1; is(next, RowWord::Cards); ++next)
            cardsAfter += m_words[next].cards;
        const bool followsWord = is(at - 1, RowWord::Prose) && rawGapAfter(at - 1) == u" ";
        const bool followsHeading =
            followsWord && Heading(textAt(at - 1).toString()).meaning != Heading::Unknown;
        if (!is(at, RowWord::Cards))
            return followsHeading || (followsWord && cardsAfter >= Hand::playing);
        const bool isFirstDie = m_words[at].cards > 2 || (cardsAfter > 0 && cardsAfter != Hand::playing);
        return followsHeading && !isFirstDie;
    }

    QStringView m_row;
    Labels& m_labels;
    const Deck& m_deck;
    Digits m_digits;
    RowWords m_words;
};

} // namespace

RowWords splitIntoWords(QStringView row, Labels& labels)
{
    return WordSplitter(row, labels).run();
}

QString gapBetween(QStringView row, const RowWord& left, const RowWord& right)
{
    QString gap;
    for (const QChar letter : Span{left.span.end, right.span.start}.in(row))
        if (letter != u' ' && letter != u'"' && letter != u'\'')
            gap += letter;
    return gap;
}

bool isShortWord(QStringView word)
{
    //: Words of prose that could be taken for a card, or half of one. Translate the list, not each word.
    static const QStringList words =
        wordsInEveryLanguage(QT_TRANSLATE_NOOP("Text", "a am an as at is to us vs"));
    return word.size() <= 2 && words.contains(word);
}

} // namespace handlab
