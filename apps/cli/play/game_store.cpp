#include "play/game_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <filesystem>

#include "connect4/bots.hpp"
#include "connect4/describe.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kTimestampFormat = "%Y-%m-%dT%H:%M:%SZ";

std::string formatted(const std::tm& time, const char* format) {
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &time)};
}

std::string now_in_utc(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::tm time{};
  gmtime_r(&now, &time);
  return formatted(time, format);
}

std::string in_local_time(const std::string& timestamp) {
  std::tm time{};
  if (strptime(timestamp.c_str(), kTimestampFormat, &time) == nullptr) return "";
  const std::time_t moment = timegm(&time);
  localtime_r(&moment, &time);
  return formatted(time, "%Y-%m-%d %H:%M");
}

/// The side of the only person in a game.
Player human_side(const Players& players) { return players.is_human(Player::x) ? Player::x : Player::o; }

}  // namespace

std::string games_folder() {
  // The XDG specification says to ignore a relative path.
  const char* const data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && *data == '/') return fs::path(data) / "connect4/games";
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') throw Error("neither XDG_DATA_HOME nor HOME is set");
  return fs::path(home) / ".local/share/connect4/games";
}

GameFile store_new_game(const SavedGame& saved) {
  const fs::path folder = games_folder();
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Error("cannot create " + printable(folder.string(), 200) + ": " + error.message());
  const std::string stem = now_in_utc("%Y-%m-%d-%H%M%S");
  for (int number = 1;; ++number) {
    const fs::path path = folder / (number == 1 ? stem + ".json" : fmt::format("{}_{}.json", stem, number));
    try {
      GameFile file(path);
      if (file.exists()) continue;
      file.write(saved);
      return file;
    } catch (const GameInUse&) {
      continue;
    }
  }
}

StoredGames stored_games() {
  std::vector<std::pair<fs::file_time_type, std::string>> files;
  StoredGames stored;
  try {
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

std::vector<Tally> tally_results(const std::vector<StoredGame>& games) {
  std::vector<Tally> tallies;
  for (const Level level : kLevels) {
    Tally tally{.level = std::string(to_string(level))};
    for (const auto& [path, saved] : games) {
      const Board& board = saved.game.board();
      const Player person = human_side(saved.players);
      const bool counts = saved.players.humans() == 1 && saved.preset_moves == 0 && board.rules() == Rules();
      if (!counts || !board.is_over() || saved.players[opponent(person)] != tally.level) continue;
      ++(board.is_draw() ? tally.draws : board.winner() == person ? tally.wins : tally.losses);
    }
    if (tally.wins + tally.draws + tally.losses > 0) tallies.push_back(tally);
  }
  return tallies;
}

std::string timestamp_now() { return now_in_utc(kTimestampFormat); }

std::string summary_line(const SavedGame& saved) {
  const Board& board = saved.game.board();
  const bool against_computer = saved.players.humans() == 1;
  const auto name = [&](Player side) {
    return against_computer && saved.players.is_human(side) ? "you" : saved.players[side];
  };
  std::string result = describe_result(board);
  if (against_computer && board.winner())
    result = board.winner() == human_side(saved.players) ? "you won" : "you lost";
  return fmt::format("{:16}  {:19}  {:10}  {:>9}{}", in_local_time(saved.started),
                     name(Player::x) + " v " + name(Player::o), result, counted(board.ply(), "move"),
                     board.rules() == Rules() ? "" : "  " + to_string(board.rules()));
}

std::string summary_line(const Tally& tally) {
  return fmt::format("{:8} {:>6} {:>6} {:>6}", tally.level, tally.wins, tally.draws, tally.losses);
}

}  // namespace connect4::cli
