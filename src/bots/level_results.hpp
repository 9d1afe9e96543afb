#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "connect4/bots.hpp"
#include "connect4/match.hpp"
#include "connect4/players.hpp"

namespace connect4 {

/// What a person's results need to know of a game.
struct PlayedGame {
  Rules rules;
  Players players;
  /// As in SavedGame.
  std::size_t preset_moves = 0;
  std::optional<Result> result;
};

/// A person's results against one level.
struct LevelResults {
  Level level = Level::beginner;
  Tally tally;
};

/// Counts the finished games between a person and a level, under the standard rules and from the empty board.
/// Levels without such a game are left out; the weakest comes first.
std::vector<LevelResults> results_by_level(std::span<const PlayedGame> games);

}  // namespace connect4
