#include "commands/table.hpp"

#include <array>

namespace connect4::cli {

std::span<const CommandEntry> command_table() {
  static constexpr std::array kCommands{
      CommandEntry{"solve", "Find who wins a position with perfect play",
                   "connect4 solve 4455\n"
                   "connect4 solve --all --json 4455 226744515337\n"
                   "connect4 solve --file positions.txt > scores.txt",
                   make_solve_command},
  };
  return kCommands;
}

}  // namespace connect4::cli
