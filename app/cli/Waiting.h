#pragma once

#include "counting/Count.h"

#include <future>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace handlab::cli {

/// Runs `work(Progress*)`. Where standard error is a terminal and the work takes a while, draws a bar there.
template <class Work>
auto withProgress(const Work& work)
{
    constexpr int standardError = 2;
    constexpr std::size_t width = 40;
    if (isatty(standardError) == 0)
        return work(nullptr);
    Progress progress;
    auto running = std::async(std::launch::async, [&] { return work(&progress); });
    bool drawn = false;
    for (; running.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready; drawn = true) {
        const double fraction = progress.fraction;
        const auto filled = std::min(static_cast<std::size_t>(fraction * width), width);
        std::cerr << "\r[" << std::string(filled, '#') << std::string(width - filled, '.') << "] "
                  << static_cast<int>(100 * fraction) << " %";
    }
    if (drawn)
        std::cerr << '\r' << std::string(width + 8, ' ') << '\r';
    return running.get();
}

} // namespace handlab::cli
