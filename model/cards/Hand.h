#pragma once

#include "cards/Card.h"

#include <algorithm>
#include <cassert>
#include <span>

namespace handlab {

/// Some positions in a hand: bit i is the card picked i-th.
using Places = unsigned;

constexpr bool hasPlace(Places places, int position)
{
    return (places >> position & 1U) != 0;
}

/// Up to seven cards in the order picked.
class Hand {
public:
    static constexpr int capacity = 7;
    /// How many cards a rule reads.
    static constexpr int playing = 5;

    constexpr Hand() = default;
    constexpr explicit Hand(std::span<const Card> cards)
    {
        for (const Card card : cards)
            add(card);
    }

    constexpr int size() const { return m_size; }
    constexpr bool empty() const { return m_size == 0; }
    constexpr const Card* begin() const { return m_cards.data(); }
    constexpr const Card* end() const { return m_cards.data() + m_size; }
    constexpr Card* begin() { return m_cards.data(); }
    constexpr Card* end() { return m_cards.data() + m_size; }
    constexpr Card operator[](int position) const { return m_cards[position]; }
    constexpr Card& operator[](int position) { return m_cards[position]; }

    constexpr void add(Card card)
    {
        assert(m_size < capacity);
        m_cards[m_size++] = card;
    }
    constexpr Hand with(Card card) const
    {
        Hand longer = *this;
        longer.add(card);
        return longer;
    }
    constexpr Hand operator+(const Hand& more) const
    {
        Hand joined = *this;
        for (const Card card : more)
            joined.add(card);
        return joined;
    }

    constexpr Places allPlaces() const { return (1U << m_size) - 1; }
    constexpr Hand at(Places places) const
    {
        Hand part;
        for (int i = 0; i < m_size; ++i)
            if (hasPlace(places, i))
                part.add(m_cards[i]);
        return part;
    }
    constexpr Hand without(int position) const { return at(~(1U << position)); }
    constexpr Hand first(int count) const { return at((1U << count) - 1); }

    constexpr int count(Card card) const { return static_cast<int>(std::count(begin(), end(), card)); }
    /// Whether a card appears twice, as from several decks. Dice never do.
    constexpr bool hasRepeats() const
    {
        return m_size > 0 && !m_cards[0].isDie() && CardSet::of(*this).size() != m_size;
    }

    /// Highest rank first, then by suit; jokers last.
    static constexpr int sortKey(Card card) { return card.code() / 16 - 8 * card.rank().height(); }
    Hand sorted() const
    {
        Hand ordered = *this;
        std::ranges::stable_sort(ordered, {}, sortKey);
        return ordered;
    }

    constexpr bool operator==(const Hand& other) const
    {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::array<Card, capacity> m_cards{};
    std::uint8_t m_size = 0;
};

} // namespace handlab
