#pragma once

#include <optional>
#include <string>

#include "cli/io/files.hpp"
#include "connect4/saved_game.hpp"

namespace connect4::cli {

/// The file of one game.
class GameFile : public platform::LockedFile {
 public:
  using LockedFile::LockedFile;

  /// Nothing if the file is missing or empty. Throws InvalidInput if it holds anything but a saved game.
  std::optional<SavedGame> read() const;
  void write(const SavedGame& saved) { LockedFile::write(format_saved_game(saved)); }

  /// The first write to a file that the user named. It refuses to replace anything but a saved game, and
  /// first copies a different game to NAME.bak. Returns a sentence that says so, or nothing.
  std::string take_over(const SavedGame& saved);
};

}  // namespace connect4::cli
