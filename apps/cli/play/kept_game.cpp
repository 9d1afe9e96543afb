#include "play/kept_game.hpp"

#include <algorithm>
#include <utility>

#include "connect4/bots.hpp"
#include "play/timestamp.hpp"

namespace connect4::cli {

KeptGame::KeptGame(const SavedGame& saved)
    : session_(saved.game, saved.players), started_(saved.started), preset_moves_(saved.preset_moves) {
  for (const Player side : {Player::x, Player::o}) {
    if (!saved.players.is_human(side) && !parse_level(saved.players[side])) {
      throw InvalidInput("the saved game names a level that this version lacks: " + saved.players[side]);
    }
  }
}

KeptGame KeptGame::start(const Game& preset, const Players& players) {
  return KeptGame({preset, players, now_in_utc(), preset.history().size()});
}

KeptGame KeptGame::resume(const std::string& path) {
  // Read before the lock for the clearest message, and again under it for the latest moves.
  KeptGame kept(load_saved_game(path));
  std::optional<GameFile> file;
  try {
    file.emplace(path);
  } catch (const GameInUse&) {
    throw;
  } catch (const Error& error) {
    throw Error(error.what() + std::string("; add --save FILE to go on in another file"));
  }
  kept = KeptGame(load_saved_game(path));
  kept.file_ = std::move(file);
  return kept;
}

KeptGame KeptGame::resume_stored(const std::string& path) {
  KeptGame kept = resume(path);
  kept.keep_automatically();
  return kept;
}

std::string KeptGame::resume_command() const {
  if (automatic_) return "connect4 play --resume";
  std::string word;
  for (const char letter : printable(file_name(), 200))
    word += letter == '\'' ? "'\\''" : std::string(1, letter);
  const bool is_plain = word.find_first_of(" !\"#$&'()*;<>?[\\]`{|}~") == std::string::npos;
  return "connect4 play --resume " + (is_plain ? word : "'" + word + "'");
}

std::string KeptGame::keep_in(const std::string& path) {
  GameFile file(path);
  std::string note = file.take_over(saved(session_));
  file_ = std::move(file);
  automatic_ = false;
  return note;
}

std::string KeptGame::save_copy(const std::string& path) const {
  if (file_ && file_->is_at(path) && warning_.empty()) return "";
  return GameFile(path).take_over(saved(session_));
}

SavedGame KeptGame::saved(const Session& session) const {
  return {session.game(), session.players(), started_,
          std::min(preset_moves_, session.game().history().size())};
}

void KeptGame::commit(Session next) {
  try {
    if (file_) {
      file_->write(saved(next));
    } else if (automatic_) {
      file_ = store_new_game(saved(next));
    }
    warning_.clear();
  } catch (const Error& error) {
    if (!automatic_) throw;
    warning_ = std::string("The game is not being kept: ") + error.what();
  }
  session_ = std::move(next);
}

Move KeptGame::play(int column) {
  Session next = session_;
  const Move move = next.play(column);
  commit(std::move(next));
  return move;
}

std::optional<Move> KeptGame::answer(std::uint32_t request_id, int column) {
  Session next = session_;
  const std::optional<Move> move = next.answer(request_id, column);
  if (move) commit(std::move(next));
  return move;
}

std::size_t KeptGame::undo() {
  Session next = session_;
  const std::size_t count = next.undo();
  if (count > 0) commit(std::move(next));
  return count;
}

std::size_t KeptGame::redo() {
  Session next = session_;
  const std::size_t count = next.redo();
  if (count > 0) commit(std::move(next));
  return count;
}

std::optional<KeptGame> resume_last_game(const std::vector<StoredGame>& games) {
  for (const StoredGame& stored : games) {
    if (stored.saved.game.board().is_over()) continue;
    try {
      return KeptGame::resume_stored(stored.path);
    } catch (const GameInUse&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace connect4::cli
