#pragma once

#include <array>
#include <optional>

#include "connect4/board.hpp"
#include "connect4/players.hpp"
#include "screen/canvas.hpp"

namespace connect4::cli::screen {

/// The running score of two players over several games, in which they may change sides.
class Scoreboard {
 public:
  /// Counts a finished game for good.
  void record(const Board& board);
  void swap_sides();

  /// Shows the game on `board` in the score as soon as it is over, and marks whose turn it is until then.
  void draw(TextFlow& panel, const Players& players, const Board& board) const;

 private:
  /// By the side that each now plays.
  std::array<int, 2> wins_{};
  int draws_ = 0;
  bool is_swapped_ = false;
};

}  // namespace connect4::cli::screen
