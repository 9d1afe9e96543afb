#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "connect4/session.hpp"
#include "play/game_store.hpp"

namespace connect4::cli {

/// A session whose every change is on disk before anybody can see it.
///
/// If a file that the user named cannot be written, the change throws Error and does not happen. If the
/// automatic store cannot, the game goes on with a `warning`, and the next change tries again.
class KeptGame {
 public:
  /// Not kept anywhere until `keep_in` or `keep_automatically`. Throws InvalidInput for an unknown level.
  explicit KeptGame(const SavedGame& saved);
  /// A game that starts now.
  static KeptGame start(const Game& preset, const Players& players);
  /// Goes on in the file that holds the game. Throws GameInUse, InvalidInput or Error.
  static KeptGame resume(const std::string& path);
  /// The same for a game in the store, which stays automatic.
  static KeptGame resume_stored(const std::string& path);

  /// Writes the game to the file now and after every change. Returns and throws as `GameFile::take_over`.
  std::string keep_in(const std::string& path);
  /// Keeps the game in the store, from its next change on.
  void keep_automatically() { automatic_ = true; }
  /// Writes the game as it stands to another file. Returns and throws as `GameFile::take_over`.
  std::string save_copy(const std::string& path) const;

  const Session& session() const { return session_; }
  const Game& game() const { return session_.game(); }
  const Board& board() const { return session_.board(); }
  const Players& players() const { return session_.players(); }
  /// The file that holds the game as it stands, or nothing.
  std::string file_name() const { return file_ && warning_.empty() ? file_->name() : ""; }
  /// The command that goes on with the game, which must have a file.
  std::string resume_command() const;
  /// Why the last change is not on disk, or nothing.
  const std::string& warning() const { return warning_; }

  /// As in Session.
  Move play(int column);
  std::optional<Move> answer(std::uint32_t request_id, int column);
  std::size_t undo();
  std::size_t redo();
  /// Saved with the next change.
  void set_players(const Players& players) { session_.restart(session_.game(), players); }

 private:
  SavedGame saved(const Session& session) const;
  void commit(Session next);

  Session session_;
  std::string started_;
  std::size_t preset_moves_ = 0;
  std::optional<GameFile> file_;
  bool automatic_ = false;
  std::string warning_;
};

/// The unfinished game in the store that was played last and that no other program has open.
std::optional<KeptGame> resume_last_game(const std::vector<StoredGame>& games);

}  // namespace connect4::cli
