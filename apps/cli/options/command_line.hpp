#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/options/command.hpp"

namespace connect4::cli {

/// Runs the command that `arguments` name, or prints the help or the version. Where they name none, the
/// first of `commands` runs, with --menu if there are no arguments at all. Throws UsageError, and whatever
/// the command throws.
ExitStatus run_command_line(std::span<const CommandEntry> commands, std::vector<std::string> arguments);

}  // namespace connect4::cli
