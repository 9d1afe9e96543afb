#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/game_file.hpp"

/// The games that are kept automatically: one file each, in $XDG_DATA_HOME/connect4/games.
namespace connect4::cli {

struct StoredGame {
  std::string path;
  SavedGame saved;
};

struct StoredGames {
  /// Those with a move in them, the last played first.
  std::vector<StoredGame> games;
  /// A message for each file that could not be read.
  std::vector<std::string> problems;
};

/// The person's results against one level.
struct Tally {
  std::string level;
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

/// Throws Error if there is no home folder.
std::string games_folder();
/// Creates a new file for `saved`. Throws Error.
GameFile store_new_game(const SavedGame& saved);
StoredGames stored_games();

/// Counts finished games between a person and a level, under the standard rules and from the empty board.
/// Levels without such a game are left out; the weakest comes first.
std::vector<Tally> tally_results(const std::vector<StoredGame>& games);

/// The present time, for `SavedGame::started`.
std::string timestamp_now();
/// "2025-03-01 19:30  you v hard  you won  21 moves", in columns, in local time.
std::string summary_line(const SavedGame& saved);
/// A row to go under `kTallyHeading`.
std::string summary_line(const Tally& tally);
inline constexpr std::string_view kTallyHeading = "Against     Won  Drawn   Lost";

}  // namespace connect4::cli
