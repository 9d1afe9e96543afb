#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "connect4/game.hpp"
#include "connect4/players.hpp"
#include "connect4/text.hpp"

namespace connect4 {

/// What is kept of a game. Moves that were taken back are not.
struct SavedGame {
  /// The version of the format that is written, and the newest that is read.
  static constexpr int kVersion = 1;
  /// Anything longer is refused.
  static constexpr std::size_t kMaxBytes = std::size_t{64} * 1024;

  Game game;
  /// Any lower-case words: the front end checks that it knows the levels.
  Players players;
  /// When the game began, such as "2025-03-01T18:30:00Z"; may be empty.
  std::string started;
  /// How many of the first moves were set up rather than played.
  std::size_t preset_moves = 0;
};

/// A few lines of JSON, ending with a newline.
std::string format_saved_game(const SavedGame& saved);

/// Throws InvalidInput, naming the cause, for a damaged game or one from a newer version.
SavedGame parse_saved_game(std::string_view json);

/// Reads a file. Throws InvalidInput with a message that names it.
SavedGame load_saved_game(const std::filesystem::path& path);

}  // namespace connect4
