#pragma once

#include "cards/Deck.h"

namespace handlab {

/// SplitMix64 (Steele, Lea and Flood). The standard library's distributions differ between vendors, and a
/// seed must give the same cards on every machine.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : m_state(seed) {}
    /// One of many unrelated streams of the same seed.
    constexpr Random(std::uint64_t seed, std::uint64_t stream)
        : m_state(Random(Random(seed).next() + stream).next())
    {
    }

    constexpr std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        return z ^ z >> 31;
    }

    /// From 0 to bound - 1, each equally likely: draws that would favour some values are thrown away.
    template <class Integer>
    constexpr Integer below(Integer bound)
    {
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t mask = std::bit_ceil(range) - 1;
        for (;;)
            if (const std::uint64_t value = next() & mask; value < range)
                return static_cast<Integer>(value);
    }

    /// Adds `weight` to `total`, and says whether its item is to replace the one kept so far. In the end each
    /// item is the one kept in proportion to its weight.
    constexpr bool keeps(std::int64_t weight, std::int64_t& total)
    {
        total += weight;
        return below(total) < weight;
    }

    template <class Items>
    constexpr auto pick(const Items& items)
    {
        return *(std::begin(items) + below(static_cast<int>(std::size(items))));
    }

    template <class Items>
    constexpr void shuffle(Items& items)
    {
        for (auto left = static_cast<int>(std::size(items)); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t m_state;
};

/// The cards of the deck that are not in `taken`.
inline std::vector<Card> cardsLeft(const Deck& deck, CardSet taken)
{
    std::vector<Card> cards = deck.cards();
    std::erase_if(cards, [taken](Card card) { return taken.has(card); });
    return cards;
}

/// Takes one card at random out of `stock`, which is not empty. A die stays in it.
inline Card drawFrom(std::vector<Card>& stock, Random& random)
{
    Card& place = stock[random.below(stock.size())];
    const Card card = place;
    if (!card.isDie()) {
        place = stock.back();
        stock.pop_back();
    }
    return card;
}

/// `size` cards at random, or all that are left.
inline Hand dealHand(const Deck& deck, int size, CardSet taken, Random& random)
{
    std::vector<Card> stock = cardsLeft(deck, taken);
    Hand hand;
    while (hand.size() < size && !stock.empty())
        hand.add(drawFrom(stock, random));
    return hand;
}

} // namespace handlab
