#pragma once

#include "cards/Hand.h"
#include "counting/Count.h"

#include <vector>

namespace handlab {

/// Numbers the multisets of up to seven symbols out of thirteen, and steps from one to the next by adding a
/// symbol. A symbol is a rank's index in its deck, or a suit's.
///
/// The ids of one size are consecutive and in colexicographic order, so those that use only the first few
/// symbols come first: one numbering serves every deck.
class Multisets {
public:
    using Id = std::uint32_t;
    static constexpr int symbols = 13;
    static constexpr Id empty = 0;

    static const Multisets& instance();

    /// The first id of that size. With size + 1, the number of ids up to that size.
    static constexpr Id first(int size) { return static_cast<Id>(choose(symbols + size - 1, size - 1)); }
    /// One past the last id of that size that uses only `used` symbols.
    static constexpr Id end(int size, int used)
    {
        return first(size) + static_cast<Id>(choose(used + size - 1, size));
    }

    /// For a multiset of at most six: the id after adding each symbol.
    const Id* successors(Id id) const { return &m_next[std::size_t{id} * symbols]; }
    Id add(Id id, int symbol) const { return successors(id)[symbol]; }
    /// Adds each symbol whose bit is set.
    Id addAll(Id id, unsigned mask) const
    {
        for (; mask != 0; mask &= mask - 1)
            id = add(id, std::countr_zero(mask));
        return id;
    }

private:
    Multisets();
    std::vector<Id> m_next;
};

} // namespace handlab
