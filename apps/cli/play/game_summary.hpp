#pragma once

#include <string>
#include <vector>

#include "connect4/match.hpp"
#include "play/game_store.hpp"

namespace connect4::cli {

/// The person's results against one level.
struct LevelResults {
  Level level = Level::beginner;
  Tally tally;
};

/// Counts finished games between a person and a level, under the standard rules and from the empty board.
/// Levels without such a game are left out; the weakest comes first.
std::vector<LevelResults> results_by_level(const std::vector<StoredGame>& games);

/// "2025-03-01 19:30  you v hard  you won  21 moves", in columns, in local time.
std::string summary_line(const SavedGame& saved);
/// A row to go under `kResultsHeading`.
std::string summary_line(const LevelResults& results);
inline constexpr std::string_view kResultsHeading = "Against     Won  Drawn   Lost";

}  // namespace connect4::cli
