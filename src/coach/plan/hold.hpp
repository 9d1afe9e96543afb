#pragma once

#include <vector>

#include "connect4/message.hpp"
#include "proving.hpp"

namespace connect4::coach {

/// How one side keeps a drawn position drawn.
struct Hold {
  Message message;
  /// The other side's threat that comes to nothing, if there is one, and the rest of its line.
  std::vector<Cell> threats;
  std::vector<Cell> supporting_cells;
};

/// `line` is best play from `board` to the end of the game.
Hold find_hold(const Board& board, Player holder, const std::vector<Action>& line);

}  // namespace connect4::coach
