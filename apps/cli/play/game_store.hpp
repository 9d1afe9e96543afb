#pragma once

#include <string>
#include <vector>

#include "cli/play/game_file.hpp"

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

/// Throws Error if there is no home folder.
std::string games_folder();
/// Creates a new file for `saved`. Throws Error.
GameFile store_new_game(const SavedGame& saved);
StoredGames stored_games();

}  // namespace connect4::cli
