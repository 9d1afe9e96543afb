#pragma once

#include <optional>

#include "connect4/match.hpp"
#include "connect4/players.hpp"
#include "tui/canvas.hpp"

namespace connect4::cli::screen {

/// The running score of two players over several games, in which they may change sides.
class Scoreboard {
 public:
  /// Counts a finished game for good.
  void record(const Result& result) { tally_.add(result.outcome_for(Player::x)); }
  void swap_sides();

  /// Shows a game's result in the score as soon as there is one, and marks whose turn it is until then.
  void draw(TextFlow& panel, const Players& players, const std::optional<Result>& result,
            Player to_move) const;

 private:
  /// For whoever now plays x.
  Tally tally_;
  bool is_swapped_ = false;
};

}  // namespace connect4::cli::screen
