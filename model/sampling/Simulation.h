#pragma once

#include "counting/CategoryTable.h"
#include "sampling/Dealer.h"
#include "sampling/Signature.h"

namespace handlab {

/// Really deals hands, and classifies them. The n-th deal depends only on the seed and the situation: not on
/// the machine, the vector width, the threads, or how the deals are split between calls.
class Simulation {
public:
    static constexpr Count maxDeals = 1'000'000'000'000;

    Simulation(SharedRules rules, const Situation& situation, std::uint64_t seed);

    /// The deals from `first` up to but not including `end`, in constant memory. 0 threads is all cores.
    CategoryTable deal(Count first, Count end, int threads = 0) const;
    Hand handAt(Count index) const { return m_dealer.handAt(index); }
    bool usesVectors() const { return m_signatures.has_value(); }

private:
    SharedRules m_rules;
    Dealer m_dealer;
    std::optional<SignatureRules> m_signatures;
};

/// "10000", "10,000" or "1e4".
Result<Count> parseDeals(QString text);
/// A seed is any whole number that fits 64 bits.
Result<std::uint64_t> parseSeed(const QString& text);
/// Short enough to write on a board.
std::uint64_t freshSeed();

} // namespace handlab
