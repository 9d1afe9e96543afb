#pragma once

#include <string>
#include <vector>

#include "cli/options/options.hpp"
#include "connect4/bots.hpp"

namespace connect4::cli {

/// Weakest first.
std::vector<std::string> level_names();
/// Throws UsageError, which lists the levels.
Level level_named(const std::string& name);
/// --level; the help gives the target's value as the default.
void declare_level(Options& options, Level& target);

}  // namespace connect4::cli
