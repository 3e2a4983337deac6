#include "cards/Names.h"

#include "cards/Text.h"

namespace handlab {

QString symbolOf(Rank rank)
{
    return {QChar::fromLatin1(rank.symbol())};
}

QString labelOf(Rank rank)
{
    return rank.height() == 10 ? QStringLiteral("10") : symbolOf(rank);
}

QString nameOf(Rank rank)
{
    return Text::tr("zero,one,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king,ace")
        .section(',', rank.height(), rank.height());
}

QString pluralOf(Rank rank)
{
    return Text::tr(
               "zeros,ones,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,jacks,queens,kings,aces")
        .section(',', rank.height(), rank.height());
}

QString nameOf(Suit suit)
{
    return Text::tr("spades,hearts,diamonds,clubs").section(',', indexOf(suit), indexOf(suit));
}

QChar glyphOf(Suit suit)
{
    return u"♠♥♦♣"[indexOf(suit)];
}

QString textOf(Card card)
{
    if (card.isJoker())
        return QStringLiteral("joker");
    return card.isDie() ? symbolOf(card.rank()) : symbolOf(card.rank()) + u"shdc"[indexOf(card.suit())];
}

QString labelOf(Card card)
{
    if (card.isJoker())
        return Text::tr("joker");
    return card.isDie() ? labelOf(card.rank()) : labelOf(card.rank()) + glyphOf(card.suit());
}

QString nameOf(Card card)
{
    if (card.isJoker())
        return card == Card::joker(0) ? Text::tr("joker") : Text::tr("second joker");
    if (card.isDie())
        return nameOf(card.rank());
    return Text::tr("%1 of %2", "ace of spades").arg(nameOf(card.rank()), nameOf(card.suit()));
}

QStringList textsOf(std::span<const Card> cards)
{
    QStringList texts;
    for (const Card card : cards)
        texts << textOf(card);
    return texts;
}

QString textOf(std::span<const Card> cards)
{
    return textsOf(cards).join(' ');
}

QString labelOf(std::span<const Card> cards)
{
    QStringList labels;
    for (const Card card : cards)
        labels << labelOf(card);
    return labels.join(' ');
}

QString sizeText(const Deck& deck, int size)
{
    if (size == 1)
        return deck.isDice() ? Text::tr("1 die") : Text::tr("1 card");
    return (deck.isDice() ? Text::tr("%1 dice") : Text::tr("%1 cards")).arg(size);
}

QString timesText(int frequency)
{
    if (frequency <= 2)
        return frequency == 1 ? Text::tr("once") : Text::tr("twice");
    return Text::tr("%1 times").arg(frequency);
}

QString ranksText(const FrequencyTable& frequency)
{
    QString text;
    for (int height = Rank::heights - 1; height >= 0; --height)
        for (int i = 0; i < frequency[Rank(height)]; ++i)
            text += QChar::fromLatin1(Rank(height).symbol());
    return text;
}

QString shapeText(const Histogram& histogram)
{
    QStringList parts;
    for (int frequency = Hand::capacity; frequency > 0; --frequency)
        for (int i = 0; i < histogram[frequency]; ++i)
            parts << QString::number(frequency);
    return parts.isEmpty() ? QStringLiteral("0") : parts.join('+');
}

QList<int> asArray(const FrequencyTable& frequency, const Deck& deck)
{
    QList<int> array(deck.isDice() ? static_cast<int>(std::bit_width(deck.rankMask())) : 14);
    for (const Rank rank : deck.ranks())
        array[rank.slot()] = frequency[rank];
    return array;
}

QList<int> asArray(const Histogram& histogram)
{
    QList<int> array;
    for (int frequency = 0; frequency < histogram.slotCount(); ++frequency)
        array << histogram[frequency];
    return array;
}

QString arrayText(const QList<int>& values)
{
    QStringList numbers;
    for (const int value : values)
        numbers << QString::number(value);
    return numbers.join(' ');
}

QString bracketed(const QList<int>& values)
{
    return '[' + arrayText(values).replace(' ', ", ") + ']';
}

} // namespace handlab
