#pragma once

#include <optional>
#include <string>

#include "cli/io/files.hpp"
#include "connect4/saved_game.hpp"

namespace connect4::cli {

/// Another program has the file, or has just made it.
class GameInUse : public Error {
 public:
  using Error::Error;
};

/// Removes the unfinished versions of games, NAME.json, that killed programs left in a folder of ours.
void remove_abandoned_drafts(const std::string& folder);

/// The file of one game, locked against other copies of the program for as long as this lives.
///
/// Each version is written beside it, synced, and renamed over it, so at any moment the file is a whole
/// game. The new version is locked before the rename, so the lock never lapses and needs no file of its own.
class GameFile {
 public:
  /// The file need not exist. Only removes a version that a kill left unfinished. Throws GameInUse or Error.
  explicit GameFile(const std::string& path);

  /// As it was given.
  const std::string& name() const { return name_; }
  bool exists() const { return locked_.is_open(); }
  bool is_at(const std::string& path) const;

  /// Nothing if the file is missing or empty. Throws InvalidInput if it holds anything but a saved game.
  std::optional<SavedGame> read() const;
  /// Returns once the game is on disk. Throws GameInUse or Error, and leaves the last version.
  void write(const SavedGame& saved);

  /// The first write to a file that the user named. It refuses to replace anything but a saved game, and
  /// first copies a different game to NAME.bak. Returns a sentence that says so, or nothing.
  std::string take_over(const SavedGame& saved);

 private:
  Descriptor open_locked(const std::string& path, int flags) const;
  Descriptor open_draft(const std::string& path) const;
  Error failure(int error_number) const;

  std::string name_;
  /// With symbolic links followed, so that a rename does not replace one.
  std::string path_;
  Descriptor locked_;
};

}  // namespace connect4::cli
