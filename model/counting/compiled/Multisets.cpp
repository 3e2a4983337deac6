#include "counting/compiled/Multisets.h"

namespace handlab {

const Multisets& Multisets::instance()
{
    static const Multisets multisets;
    return multisets;
}

// Within its size, a multiset's number is that of the rest without its top symbol, plus the count of all
// multisets whose symbols are below that top.
Multisets::Multisets() : m_next(std::size_t{first(Hand::capacity)} * symbols)
{
    Id* next = m_next.data();
    for (int symbol = 0; symbol < symbols; ++symbol)
        *next++ = first(1) + symbol;
    for (int size = 1; size < Hand::capacity; ++size) {
        std::array<Id, symbols> below{};
        for (int top = 0; top < symbols; ++top)
            below[top] = end(size + 1, top) - first(size);
        Id id = first(size);
        for (int top = 0; top < symbols; ++top) {
            const Id last = end(size, top + 1);
            for (Id rest = first(size - 1); id < last; ++id, ++rest)
                for (int symbol = 0; symbol < symbols; ++symbol)
                    *next++ = symbol < top ? below[top] + add(rest, symbol) : below[symbol] + id;
        }
    }
}

} // namespace handlab
