#pragma once

#include "cards/Hand.h"

namespace handlab {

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
            ++m_counts[frequency[Rank(std::countr_zero(left))]];
    }

    /// 0 for a frequency that cannot occur.
    constexpr int operator[](int frequency) const
    {
        return frequency >= 0 && frequency <= Hand::capacity ? m_counts[frequency] : 0;
    }
    constexpr int maxFrequency() const
    {
        int frequency = Hand::capacity;
        while (frequency > 0 && m_counts[frequency] == 0)
            --frequency;
        return frequency;
    }
    /// The length of the array when printed: five, or more where a frequency passes 4.
    constexpr int slotCount() const { return std::max(maxFrequency(), 4) + 1; }

    constexpr auto operator<=>(const Histogram&) const = default;

private:
    std::array<std::uint8_t, Hand::capacity + 1> m_counts{};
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

    constexpr void add(Suit suit) { ++m_counts[indexOf(suit)]; }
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
