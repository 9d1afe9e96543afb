#include "cli/play/game_file.hpp"

#include <algorithm>
#include <filesystem>

#include "formats/text.hpp"

namespace connect4::cli {
namespace {

bool continues(const SavedGame& later, const SavedGame& earlier) {
  const std::vector<int> old_moves = earlier.game.moves();
  const std::vector<int> new_moves = later.game.moves();
  return old_moves.empty() || (later.game.rules() == earlier.game.rules() &&
                               later.players == earlier.players && old_moves.size() <= new_moves.size() &&
                               std::equal(old_moves.begin(), old_moves.end(), new_moves.begin()));
}

}  // namespace

std::optional<SavedGame> GameFile::read() const {
  std::error_code missing;
  if (!exists() || std::filesystem::is_empty(name(), missing)) return std::nullopt;
  return load_saved_game(name());
}

std::string GameFile::take_over(const SavedGame& saved) {
  std::string note;
  try {
    if (const std::optional<SavedGame> earlier = read(); earlier && !continues(saved, *earlier)) {
      GameFile backup(name() + ".bak");
      backup.read();  // throws unless it too may be replaced
      backup.write(*earlier);
      note = "The game that was in " + printable(name(), 200) + " is now in " +
             printable(backup.name(), 200) + ".";
    }
  } catch (const InvalidInput& error) {
    throw Error(error.what() + std::string("; it was left as it is"));
  }
  write(saved);
  return note;
}

}  // namespace connect4::cli
