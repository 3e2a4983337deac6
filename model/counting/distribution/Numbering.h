#pragma once

#include "language/Term.h"

#include <vector>

namespace handlab {

/// Numbers equally long tuples of values, from 0 in the order in which they are first seen.
class Numbering {
public:
    explicit Numbering(std::size_t width) : m_width(width), m_slots(16, empty) {}

    int size() const { return m_size; }
    std::size_t width() const { return m_width; }
    /// Good until the next tuple is added.
    std::span<const Value> operator[](int number) const
    {
        return {m_values.data() + m_width * number, m_width};
    }

    int numberOf(std::span<const Value> tuple)
    {
        int& slot = slotOf(tuple);
        if (slot != empty)
            return slot;
        slot = m_size++;
        m_values.insert(m_values.end(), tuple.begin(), tuple.end());
        if (2 * m_size > std::ssize(m_slots)) {
            m_slots.assign(4 * m_slots.size(), empty);
            for (int number = 0; number < m_size; ++number)
                slotOf((*this)[number]) = number;
        }
        return m_size - 1;
    }

private:
    static constexpr int empty = -1;

    int& slotOf(std::span<const Value> tuple)
    {
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        std::uint64_t hash = 0;
        for (const Value value : tuple)
            hash = (std::rotl(hash, 29) ^ static_cast<std::uint64_t>(value)) * goldenRatio;
        const auto differs = [&](int number) {
            return std::ranges::mismatch(tuple, (*this)[number]).in1 != tuple.end();
        };
        std::size_t at = hash >> std::countl_zero(std::uint64_t{m_slots.size() - 1});
        while (m_slots[at] != empty && differs(m_slots[at]))
            at = (at + 1) & (m_slots.size() - 1);
        return m_slots[at];
    }

    std::size_t m_width;
    int m_size = 0;
    std::vector<Value> m_values;
    std::vector<int> m_slots; ///< Open addressing; a power of two long.
};

} // namespace handlab
