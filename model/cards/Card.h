#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>

namespace handlab {

/// A card's rank or a die's face, by height: cards are 2 to 14 (the ace), faces 0 to 9.
class Rank {
public:
    static constexpr int heights = 15;

    constexpr Rank() = default;
    constexpr explicit Rank(int height) : m_height(static_cast<std::uint8_t>(height)) {}
    static constexpr Rank ace() { return Rank(14); }

    constexpr int height() const { return m_height; }
    /// Its slot in the frequency table as an array: the ace is 1, the king 13.
    constexpr int slot() const { return *this == ace() ? 1 : m_height; }
    constexpr char symbol() const { return "0123456789TJQKA"[m_height]; }
    constexpr unsigned bit() const { return 1U << m_height; }

    constexpr auto operator<=>(const Rank&) const = default;

private:
    std::uint8_t m_height = 0;
};

/// A set of ranks: the sum of their Rank::bit().
using RankMask = unsigned;

enum class Suit : std::uint8_t { Spades, Hearts, Diamonds, Clubs };
inline constexpr std::array allSuits{Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs};

constexpr int indexOf(Suit suit)
{
    return static_cast<int>(suit);
}

/// A playing card, a joker or a rolled die.
///
/// The code is 16 * suit + height. No card has height 0 or 1, so those two codes are the jokers; a die is
/// 64 + face. Cards and jokers thus fit the bits of one 64-bit word.
class Card {
public:
    constexpr Card() = default;
    constexpr Card(Rank rank, Suit suit) : Card(codesPerSuit * indexOf(suit) + rank.height()) {}
    static constexpr Card joker(int which) { return Card(which); }
    static constexpr Card die(Rank face) { return Card(firstDie + face.height()); }
    static constexpr Card fromCode(int code) { return Card(code); }

    constexpr int code() const { return m_code; }
    constexpr bool isJoker() const { return m_code < jokers; }
    constexpr bool isDie() const { return m_code >= firstDie; }
    constexpr bool hasSuit() const { return !isJoker() && !isDie(); }
    /// Not for jokers.
    constexpr Rank rank() const { return Rank(m_code % codesPerSuit); }
    /// Only where hasSuit().
    constexpr Suit suit() const { return static_cast<Suit>(m_code / codesPerSuit); }

    constexpr auto operator<=>(const Card&) const = default;

private:
    static constexpr int jokers = 2;
    static constexpr int codesPerSuit = 16;
    static constexpr int firstDie = 4 * codesPerSuit;

    constexpr explicit Card(int code) : m_code(static_cast<std::uint8_t>(code)) {}
    std::uint8_t m_code = 0;
};

/// A set of cards and jokers. Dice are never members: a face can always come again.
class CardSet {
public:
    constexpr CardSet() = default;
    template <class Cards>
    static constexpr CardSet of(const Cards& cards)
    {
        CardSet set;
        for (const Card card : cards)
            set.add(card);
        return set;
    }

    constexpr bool has(Card card) const { return (m_bits & bit(card)) != 0; }
    constexpr void add(Card card) { m_bits |= bit(card); }
    constexpr void remove(Card card) { m_bits &= ~bit(card); }
    constexpr void toggle(Card card) { m_bits ^= bit(card); }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr CardSet operator|(CardSet other) const
    {
        other.m_bits |= m_bits;
        return other;
    }
    constexpr bool operator==(const CardSet&) const = default;

private:
    static constexpr std::uint64_t bit(Card card)
    {
        return card.isDie() ? 0 : std::uint64_t{1} << card.code();
    }
    std::uint64_t m_bits = 0;
};

} // namespace handlab
