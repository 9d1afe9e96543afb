#include "cli/play/game_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/play/timestamp.hpp"
#include "formats/text.hpp"

namespace connect4::cli {

namespace fs = std::filesystem;

std::string games_folder() { return platform::data_folder() / "games"; }

GameFile store_new_game(const SavedGame& saved) {
  const fs::path folder = games_folder();
  platform::create_private_folders(folder);
  platform::remove_abandoned_drafts(folder);
  const std::string stem = now_in_utc("%Y-%m-%d-%H%M%S");
  for (int number = 1;; ++number) {
    const fs::path path = folder / (number == 1 ? stem + ".json" : fmt::format("{}_{}.json", stem, number));
    try {
      GameFile file(path);
      if (file.exists()) continue;
      file.write(saved);
      return file;
    } catch (const platform::InUse&) {
      continue;
    }
  }
}

StoredGames stored_games() {
  std::vector<std::pair<fs::file_time_type, std::string>> files;
  StoredGames stored;
  try {
    platform::remove_abandoned_drafts(games_folder());
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(games_folder(), error)) {
      if (entry.path().extension() != ".json" || !entry.is_regular_file(error)) continue;
      files.emplace_back(entry.last_write_time(error), entry.path());
    }
    if (error == std::errc::permission_denied) {
      throw Error("cannot read " + printable(games_folder(), 200) + ": " + error.message());
    }
  } catch (const Error& error) {
    stored.problems.emplace_back(error.what());
  }
  std::sort(files.rbegin(), files.rend());
  for (const auto& [time, path] : files) {
    try {
      SavedGame saved = load_saved_game(path);
      if (!saved.game.history().empty()) stored.games.push_back({path, std::move(saved)});
    } catch (const InvalidInput& error) {
      stored.problems.emplace_back(error.what());
    }
  }
  return stored;
}

}  // namespace connect4::cli
