#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace handlab {

/// Watches over what its thread computes, for as long as it lives. Whatever may take long counts its steps
/// with `spend`, and so can be stopped without a parameter that says how. Where nothing watches, nothing
/// stops.
class Work {
public:
    /// Thrown through the computation when it is to stop.
    struct Stopped {};

    /// `mayGoOn(fraction)` is asked each time that `interval` steps are spent. A step is some ten
    /// nanoseconds.
    Work(std::int64_t interval, std::function<bool(double)> mayGoOn)
        : m_interval(interval), m_left(interval), m_mayGoOn(std::move(mayGoOn)),
          m_outer(std::exchange(s_current, this))
    {
    }
    ~Work()
    {
        s_current = m_outer;
        if (m_outer != nullptr)
            m_outer->m_left -= spent();
    }
    Work(const Work&) = delete;
    Work& operator=(const Work&) = delete;

    /// With those of the works that it has held.
    std::int64_t spent() const { return m_earlier + m_interval - m_left; }

    static void spend(std::int64_t steps)
    {
        if (s_current == nullptr)
            return;
        s_current->m_left -= steps;
        if (s_current->m_left < 0)
            s_current->ask();
    }
    /// As spend, for a loop that knows which fraction of it is done.
    static void advance(std::int64_t steps, double fraction)
    {
        if (s_current != nullptr)
            s_current->m_fraction = fraction;
        spend(steps);
    }

private:
    void ask()
    {
        if (!m_mayGoOn(m_fraction)) {
            m_left = 0; // The steps past the limit are never taken.
            throw Stopped();
        }
        m_earlier = spent();
        m_left = m_interval;
    }

    static inline constinit thread_local Work* s_current = nullptr;

    std::int64_t m_interval;
    std::int64_t m_left;
    std::int64_t m_earlier = 0;
    double m_fraction = 0;
    std::function<bool(double)> m_mayGoOn;
    Work* m_outer;
};

} // namespace handlab
