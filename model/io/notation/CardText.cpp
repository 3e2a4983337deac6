#include "io/notation/CardText.h"

#include "cards/Names.h"
#include "io/notation/CardWords.h"

#include <QRegularExpression>

namespace handlab {
namespace {

/// In a line of suits, a b c d are ♠ ♥ ♣ ♦. The letters c and d mean the same as anywhere else.
std::optional<Suit> suitInLine(const Atom& atom)
{
    if (atom.kind == Atom::SuitName)
        return allSuits[atom.value];
    if (atom.kind == Atom::RankName && atom.value == Rank::ace().height() && atom.length == 1)
        return Suit::Spades;
    if (atom.kind == Atom::Other && atom.value == u'b')
        return Suit::Hearts;
    return {};
}

bool allAreSuits(std::span<const Atom> atoms)
{
    return !atoms.empty() &&
           std::ranges::all_of(atoms, [](const Atom& atom) { return suitInLine(atom).has_value(); });
}

bool allAreRanks(std::span<const Atom> atoms)
{
    return !atoms.empty() && std::ranges::all_of(atoms, &Atom::isRank);
}

QString counted(qsizetype count)
{
    return count <= 10 ? nameOf(Rank(static_cast<int>(count))) : QString::number(count);
}

class CardParser {
public:
    CardParser(QStringView text, const Deck& deck, const CardOptions& options)
        : m_text(text), m_deck(deck), m_options(options), m_atoms(splitIntoAtoms(text, digitsOf(deck)))
    {
    }

    Result<TypedCards> run()
    {
        const int suitLine = m_deck.isDice() ? 0 : startOfSuitLine();
        if (const Problem problem = suitLine > 0 ? twoLines(suitLine) : cardByCard())
            return *problem;
        if (const Problem problem = digitsOf(m_deck) == Digits::Number ? Problem() : findScore())
            return *problem;
        return std::move(m_result);
    }

private:
    int size() const { return static_cast<int>(m_atoms.size()); }
    bool endsWord(int at) const { return at + 1 == size() || m_atoms[at + 1].startsWord; }
    int wordStart(int at) const { return m_atoms[at].startsWord ? at : wordStart(at - 1); }
    int wordEnd(int at) const { return endsWord(at) ? at : wordEnd(at + 1); }

    Span spanOf(int first, int last) const
    {
        return {m_atoms[first].position, m_atoms[last].position + m_atoms[last].length};
    }

    /// `message` may hold %1 for the text of those atoms.
    Error error(int first, int last, const QString& message) const
    {
        const Span span = spanOf(first, last);
        return {QString(message).replace("%1", span.in(m_text).toString()), span.start,
                span.end - span.start};
    }

    /// 0 unless the text is a line of ranks and a line of suits. A paste may have turned the line end into a
    /// space.
    int startOfSuitLine() const
    {
        const std::span<const Atom> atoms(m_atoms.data(), m_atoms.size());
        if (size() < 2)
            return 0;
        auto split =
            std::find_if(atoms.begin() + 1, atoms.end(), [](const Atom& atom) { return atom.startsLine; });
        if (split == atoms.end())
            split = std::ranges::find_if(atoms, [](const Atom& atom) { return atom.kind != Atom::Number; });
        const auto ranks = static_cast<int>(split - atoms.begin());
        const bool fits =
            allAreRanks(atoms.first(ranks)) && allAreSuits(atoms.subspan(ranks)) && split->startsWord;
        return fits ? ranks : 0;
    }

    Problem twoLines(int ranks)
    {
        const int suits = size() - ranks;
        if (suits != ranks)
            return error(
                ranks, size() - 1,
                Text::tr("%1 but %2")
                    .arg(ranks == 1 ? Text::tr("one rank") : Text::tr("%1 ranks").arg(counted(ranks)),
                         suits == 1 ? Text::tr("one suit") : Text::tr("%1 suits").arg(counted(suits))));
        for (int i = 0; i < ranks; ++i)
            if (Problem problem = addCard(i, *suitInLine(m_atoms[ranks + i]), i, i))
                return problem;
        return {};
    }

    Problem cardByCard()
    {
        for (int at = 0; at < size(); ++at) {
            const Atom& atom = m_atoms[at];
            Problem problem;
            if (atom.kind == Atom::Joker)
                problem =
                    add(Card::joker(m_taken.has(Card::joker(0)) && m_deck.jokerCount() > 1 ? 1 : 0), at, at);
            else if (atom.kind == Atom::Unknown && m_options.allowUnknown)
                problem = addUnknown(at);
            else if (m_deck.isDice())
                problem = addDie(at);
            else if (atom.isRank() && m_deck.suitCount() == 1 && !startsCard(at))
                problem = addCard(at, m_deck.suits().front(), at, at);
            else if (!startsCard(at))
                problem = stray(at);
            else if (const int other = ++at; atom.isRank())
                problem = addCard(at - 1, allSuits[m_atoms[other].value], at - 1, at);
            else
                problem = addCard(other, allSuits[atom.value], at - 1, at);
            if (problem)
                return problem;
        }
        return {};
    }

    /// A rank and a suit in either order: within a word, or as two words with nothing else in them.
    bool startsCard(int at) const
    {
        if (at + 1 == size())
            return false;
        const Atom& first = m_atoms[at];
        const Atom& second = m_atoms[at + 1];
        const bool pair = (first.isRank() && second.kind == Atom::SuitName) ||
                          (first.kind == Atom::SuitName && second.isRank());
        const bool named = first.length > 2 || second.length > 2;
        return pair && (!second.startsWord || named || (first.startsWord && endsWord(at + 1)));
    }

    /// Where each digit is a card, `25 ⚂⚂⚅⚅⚅` and `33666 25` may be a score beside a hand.
    Problem findScore() const
    {
        if (m_result.cards.size() <= Hand::playing)
            return {};
        const auto isDigit = [this](const Atom& atom) { return m_text[atom.position].isDigit(); };
        for (int first = 0, last = 0; first < size(); first = last + 1) {
            last = wordEnd(first);
            const int digits = last + 1 - first;
            if (digits > 1 && m_result.cards.size() - digits == Hand::playing &&
                std::all_of(&m_atoms[first], &m_atoms[last] + 1, isDigit))
                return error(first, last, Text::tr("%1 could be a number or part of the hand"));
        }
        return {};
    }

    /// Some card services write the ten as 0. Beside `1s` or `12s` it would be a rank counted from zero.
    bool isZeroForTen(int at) const
    {
        const auto isCourtNumber = [](const Atom& atom) {
            return atom.kind == Atom::Number && (atom.value == 1 || atom.value >= 10);
        };
        return m_atoms[at].value == 0 && m_atoms[at].length == 1 && !endsWord(at) &&
               m_atoms[at + 1].kind == Atom::SuitName && std::ranges::none_of(m_atoms, isCourtNumber);
    }

    Error stray(int at) const
    {
        static const QRegularExpression range("^[2-9TJQKA]{2}[so]?$",
                                              QRegularExpression::CaseInsensitiveOption);
        const Atom& atom = m_atoms[at];
        const int last = wordEnd(at);
        if (m_options.allowUnknown && spanOf(wordStart(at), last).in(m_text).toString().contains(range))
            return error(
                wordStart(at), last,
                Text::tr("%1 is a range of hands, and ranges are not read: give each card its suit"));
        if (atom.kind == Atom::Knight)
            return error(at, at, Text::tr("a knight is not a poker card"));
        if (atom.kind == Atom::Number && (atom.value < 1 || atom.value > Rank::ace().height()))
            return error(at, at, Text::tr("%1 is not a rank"));
        if (atom.isRank() && last - at < 2)
            return error(at, last, Text::tr("%1 has no suit"));
        if (atom.kind == Atom::SuitName && last == at && atom.startsWord)
            return error(at, at, Text::tr("%1 has no rank"));
        if (atom.kind == Atom::Unknown && atom.startsWord && m_atoms[last].kind == Atom::Unknown)
            return error(at, last, Text::tr("%1 is unknown, and only equity takes unknown cards"));
        return error(wordStart(at), last, Text::tr("%1 is not a card"));
    }

    Problem addCard(int rankAt, Suit suit, int first, int last)
    {
        const int value = isZeroForTen(rankAt) ? 10 : m_atoms[rankAt].value;
        if (value < 1 || value > Rank::ace().height())
            return error(rankAt, rankAt, Text::tr("%1 is not a rank"));
        return add(Card(value == 1 ? Rank::ace() : Rank(value), suit), first, last);
    }

    Problem addDie(int at)
    {
        if (!m_atoms[at].isRank() || m_atoms[at].value >= Deck::maxFaces ||
            (!endsWord(at) && !m_atoms[at + 1].isRank()))
            return error(wordStart(at), wordEnd(at), Text::tr("%1 is not a face of these dice"));
        return add(Card::die(Rank(m_atoms[at].value)), at, at);
    }

    Problem addUnknown(int at)
    {
        Problem problem = checkRoom(at, at);
        ++m_result.unknown;
        return problem;
    }

    Problem checkRoom(int first, int last) const
    {
        if (m_result.cards.size() + m_result.unknown < m_options.limit)
            return {};
        const QString message =
            m_deck.isDice() ? Text::tr("more than %1 dice") : Text::tr("more than %1 cards");
        return error(first, last, message.arg(counted(m_options.limit)));
    }

    Problem add(Card card, int first, int last)
    {
        if (!m_deck.has(card))
            return error(first, last, whyNotInDeck(m_deck, card));
        if (m_taken.has(card) && !m_options.allowRepeats)
            return error(first, last,
                         card.isJoker() ? Text::tr("this deck has no more jokers")
                                        : Text::tr("%1 appears twice").arg(textOf(card)));
        if (Problem problem = checkRoom(first, last))
            return problem;
        m_taken.add(card);
        m_result.cards.append(card);
        m_result.places.append(spanOf(first, last));
        return {};
    }

    QStringView m_text;
    const Deck& m_deck;
    const CardOptions& m_options;
    const Atoms m_atoms;
    CardSet m_taken = m_options.taken;
    TypedCards m_result;
};

} // namespace

QString whyNotInDeck(const Deck& deck, Card card)
{
    if (card.isJoker())
        return Text::tr("this deck has no joker");
    return (deck.isDice() ? Text::tr("%1 is not a face of these dice") : Text::tr("%1 is not in this deck"))
        .arg(textOf(card));
}

Result<TypedCards> parseCards(QStringView text, const Deck& deck, const CardOptions& options)
{
    if (text.size() > maxLineLength)
        return Error{Text::tr("over the limit of 4 KiB per line")};
    return CardParser(text, deck, options).run();
}

Result<Hand> parseHand(QStringView text, const Deck& deck, bool allowRepeats)
{
    const auto typed = parseCards(text, deck, {.allowRepeats = allowRepeats});
    if (!typed)
        return typed.error();
    return Hand(typed->cards);
}

int groupSize(QStringView text, const TypedCards& typed)
{
    const auto gapBefore = [&](qsizetype card) {
        const int start = typed.places[card - 1].end;
        const QStringView gap = Span{start, std::max(start, typed.places[card].start)}.in(text);
        return gap.isEmpty() || !gap.trimmed().isEmpty() ? gap.toString().remove(u' ') : QStringLiteral(" ");
    };
    const qsizetype count = typed.cards.size();
    int size = 2;
    while (size < count && gapBefore(size) == gapBefore(1))
        ++size;
    if (size >= count || count % size != 0 || typed.unknown > 0)
        return 0;
    for (qsizetype card = size; card < count; ++card)
        if (gapBefore(card) != gapBefore(card % size == 0 ? size : 1))
            return 0;
    return size;
}

bool isLineOfRanks(QStringView text)
{
    return allAreRanks(splitIntoAtoms(text));
}

bool isLineOfSuits(QStringView text)
{
    // `As Ah` is two aces.
    const Atoms atoms = splitIntoAtoms(text);
    const auto beginsAce = [](const Atom& atom) { return atom.startsWord && atom.isRank(); };
    const bool areAces = 2 * std::ranges::count_if(atoms, beginsAce) == atoms.size() &&
                         2 * std::ranges::count_if(atoms, &Atom::startsWord) == atoms.size();
    return allAreSuits(atoms) && !areAces;
}

} // namespace handlab
