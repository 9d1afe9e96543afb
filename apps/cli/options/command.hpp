#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <span>
#include <string_view>

#include "cli/options/options.hpp"

namespace connect4::cli {

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, usage = 2, interrupted = 130 };

constexpr ExitStatus status_of(bool all_good) { return all_good ? ExitStatus::success : ExitStatus::failure; }

/// Unwinds to `main`, which hands the arguments to connect4-live.
class NeedsLiveProgram : public std::exception {};

/// One command of the program. Whatever `run` throws is printed and gives status 1, or 2 for a UsageError.
/// After Ctrl-C the program dies by the signal, however `run` ends.
class Command {
 public:
  virtual ~Command() = default;

  /// Binds the options to members.
  virtual void declare(Options& options) = 0;
  virtual ExitStatus run() = 0;
};

/// A row of the command table.
struct CommandEntry {
  /// Its heading in --help.
  std::string_view audience;
  /// "solve", or "book build" for a command in the group "book", which needs a row of its own before it.
  std::string_view name;
  std::string_view summary;
  /// One a line, for --help.
  std::string_view examples;
  /// Null for a group.
  std::unique_ptr<Command> (*make)();
};

/// Every command, in the order of --help. Each program defines its own.
std::span<const CommandEntry> command_table();

}  // namespace connect4::cli
