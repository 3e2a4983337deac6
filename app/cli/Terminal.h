#pragma once

#include <string>
#include <vector>

namespace handlab::cli {

/// Makes the standard streams carry UTF-8 bytes unchanged on every system, and returns the arguments in
/// UTF-8.
std::vector<std::string> openTerminal(int argc, char** argv);

} // namespace handlab::cli
