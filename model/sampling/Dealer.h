#pragma once

#include "cards/Random.h"
#include "counting/Situation.h"

namespace handlab {

/// Says which cards the n-th deal of a seed has. This is the definition, in plain code; Vectors.h computes
/// the same deals many at a time.
///
/// Deals come in blocks of 4,096, each with generators of its own, so threads can take blocks in any order. A
/// block has 8 SFC64 generators and 64 rounds of 64 deals. For each card of a round every generator runs
/// twice, and each 16 bits of output choose one card by Floyd's sampling. The few 16-bit values that would
/// favour some cards spoil their deal, which is then dealt again from a spare generator: so there is no bias.
class Dealer {
public:
    static constexpr int generators = 8;
    static constexpr int roundSize = 8 * generators;
    static constexpr int rounds = 64;
    static constexpr int blockSize = rounds * roundSize;

    /// The words a, b and c of each generator, and the spare.
    struct Seeds {
        alignas(64) std::array<std::array<std::uint64_t, generators>, 3> words;
        Random spare;
    };

    Dealer(const Deck& deck, const Situation& situation, std::uint64_t seed);

    Seeds seedsOf(Count block) const;
    /// The deals of a block from `first` up to but not including `end`.
    void dealBlock(Count block, int first, int end, const std::function<void(const Hand&)>& visit) const;
    Hand handAt(Count index) const;
    Hand dealAgain(Random& spare) const;

    const std::vector<Card>& stock() const { return m_stock; }
    const Situation& situation() const { return m_situation; }
    /// The draw-th card is chosen among so many.
    unsigned boundOf(int draw) const
    {
        return static_cast<unsigned>(m_dice ? m_stock.size()
                                            : m_stock.size() - m_situation.draws() + draw + 1);
    }

private:
    using Picks = std::array<std::uint8_t, Hand::capacity>;
    Hand handOf(Picks picks) const;

    Situation m_situation;
    std::vector<Card> m_stock;
    std::uint64_t m_seed;
    bool m_dice;
};

} // namespace handlab
