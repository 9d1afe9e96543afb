#pragma once

#include "cli/options/live_options.hpp"

namespace connect4::cli {

/// Prints the address, and serves until Ctrl-C. The log goes to standard error. Throws Error.
void serve(const ServeOptions& options);

}  // namespace connect4::cli
