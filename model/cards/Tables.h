#pragma once

#include "cards/Hand.h"

namespace handlab {

/// A question may be about more cards than a Hand holds: a whole deck with its jokers.
inline constexpr int mostCards = 54;

/// For each rank, how many cards have it.
class FrequencyTable {
public:
    constexpr FrequencyTable() = default;
    constexpr explicit FrequencyTable(const Hand& hand)
    {
        for (const Card card : hand)
            if (!card.isJoker())
                add(card.rank());
    }

    constexpr void add(Rank rank)
    {
        ++m_counts[rank.height()];
        m_held |= rank.bit();
    }
    constexpr int operator[](Rank rank) const { return m_counts[rank.height()]; }
    /// The ranks whose frequency is not 0.
    constexpr RankMask held() const { return m_held; }

private:
    std::array<std::uint8_t, Rank::heights> m_counts{};
    RankMask m_held = 0;
};

/// For each frequency, how many ranks are held exactly that often. Slot 0 is always 0.
class Histogram {
public:
    constexpr Histogram() = default;
    constexpr explicit Histogram(const FrequencyTable& frequency)
    {
        for (RankMask left = frequency.held(); left != 0; left &= left - 1)
            add(frequency[Rank(std::countr_zero(left))]);
    }

    /// 0 for a frequency that cannot occur.
    constexpr int operator[](int frequency) const
    {
        return frequency >= 0 && frequency <= m_largest ? m_counts[frequency] : 0;
    }
    constexpr int maxFrequency() const { return m_largest; }
    /// The length of the array when printed: five, or more where a frequency passes 4.
    constexpr int slotCount() const { return std::max(maxFrequency(), 4) + 1; }

    constexpr auto operator<=>(const Histogram&) const = default;

private:
    constexpr void add(int frequency)
    {
        ++m_counts[frequency];
        m_largest = std::max(m_largest, static_cast<std::uint8_t>(frequency));
    }

    std::array<std::uint8_t, mostCards + 1> m_counts{};
    std::uint8_t m_largest = 0;
};

/// For each suit, how many cards have it.
class SuitCounts {
public:
    constexpr SuitCounts() = default;
    constexpr explicit SuitCounts(const Hand& hand)
    {
        for (const Card card : hand)
            if (card.hasSuit())
                add(card.suit());
    }

    constexpr void add(Suit suit, int cards = 1)
    {
        m_counts[indexOf(suit)] += static_cast<std::uint8_t>(cards);
    }
    constexpr int operator[](Suit suit) const { return m_counts[indexOf(suit)]; }
    constexpr int longest() const { return std::ranges::max(m_counts); }
    constexpr Suit longestSuit() const
    {
        return allSuits[std::ranges::max_element(m_counts) - m_counts.begin()];
    }
    constexpr int different() const { return 4 - static_cast<int>(std::ranges::count(m_counts, 0)); }

    constexpr bool operator==(const SuitCounts&) const = default;

private:
    std::array<std::uint8_t, 4> m_counts{};
};

} // namespace handlab
