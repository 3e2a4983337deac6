#pragma once

#include "counting/Distribution.h"
#include "counting/compiled/Classifier.h"

#include <map>

namespace handlab {

/// Real hands, counted by the quantities of a request. One for each thread.
class Sample {
public:
    /// Both must outlive it, and the request must have passed checkForDealing.
    Sample(const RequestRules& rules, const Request& request);

    /// In the order dealt.
    void add(std::span<const Card> cards);
    void add(const Sample& other);
    Distribution counts() const;

private:
    const Request& m_request;
    const Deck& m_deck;
    std::optional<Classifier> m_classifier;
    std::map<Values, Count> m_counts;
    Count m_all = 0;
};

/// Deals so many hands of any size, in order, and counts them. The deals depend only on the seed and the
/// situation. 0 threads is all cores.
Result<Distribution> simulate(const CompiledRules& rules, const Request& request, std::uint64_t seed,
                              Count deals, int threads = 0);

} // namespace handlab
