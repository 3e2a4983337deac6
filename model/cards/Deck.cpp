#include "cards/Deck.h"

namespace handlab {

bool Deck::has(Card card) const
{
    if (card.isJoker())
        return card.code() < m_jokers;
    if (card.isDie())
        return isDice() && has(card.rank());
    return handlab::indexOf(card.suit()) < m_suits && has(card.rank());
}

std::vector<Rank> Deck::ranks() const
{
    std::vector<Rank> all;
    for (RankMask left = m_ranks; left != 0; left &= left - 1)
        all.emplace_back(std::countr_zero(left));
    return all;
}

std::vector<Rank> Deck::ranksBySlot() const
{
    std::vector<Rank> all = ranks();
    if (has(Rank::ace()))
        std::rotate(all.begin(), all.end() - 1, all.end());
    return all;
}

std::vector<Card> Deck::cards() const
{
    std::vector<Card> all;
    all.reserve(size());
    for (const Rank rank : ranks())
        for (int suit = 0; suit < std::max(m_suits, 1); ++suit)
            all.push_back(cardAt(rank, suit));
    for (int which = 0; which < m_jokers; ++which)
        all.push_back(Card::joker(which));
    return all;
}

int Deck::longestRun(RankMask held) const
{
    // Bit 0 is the low ace; the deck's ranks follow with no gaps. Each shift shortens every run by one.
    unsigned row = (held & Rank::ace().bit()) != 0 ? 1 : 0;
    if (m_ranks == allRanks)
        row |= held >> 1;
    else
        for (RankMask left = held; left != 0; left &= left - 1)
            row |= 2U << indexOf(Rank(std::countr_zero(left)));
    int run = 0;
    for (; row != 0; row &= row >> 1)
        ++run;
    return std::min(run, rankCount());
}

bool Deck::isAceLowStraight(RankMask held) const
{
    if ((held & Rank::ace().bit()) == 0 || rankCount() <= Hand::playing)
        return false;
    RankMask above = m_ranks;
    for (int i = 1; i < Hand::playing; ++i)
        above &= above - 1;
    return held == ((m_ranks & ~above) | Rank::ace().bit());
}

} // namespace handlab
