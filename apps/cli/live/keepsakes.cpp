#include "cli/live/keepsakes.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "cli/play/game_store.hpp"
#include "cli/play/timestamp.hpp"
#include "formats/text.hpp"
#include "live/protocol.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSeatHeading = "connect4 seat 1";

/// As with a cookie, a secret goes back only to the host that it was made for, at any port.
fs::path seat_file(const GameLink& link) {
  return fs::path(games_folder()).replace_filename("seats") /
         fmt::format("{}-{}-{}", link.server.is_secure ? "https" : "http", link.server.host, link.game);
}

}  // namespace

std::optional<std::string> held_secret(const GameLink& link) {
  std::ifstream file(seat_file(link));
  if (!file) return std::nullopt;
  std::string bytes(256, '\0');
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  const std::string text = TextDecoder().decode(bytes);
  const std::string_view secret = trimmed(std::string_view(text).substr(text.find('\n') + 1));
  if (trimmed(std::string_view(text).substr(0, text.find('\n'))) != kSeatHeading || !is_secret(secret))
    throw Error(printable(seat_file(link).string(), 200) + " is damaged, or from a newer version");
  return std::string(secret);
}

void hold_secret(const GameLink& link, const std::string& secret) {
  const fs::path path = seat_file(link);
  create_private_folders(path.parent_path());
  replace_file(path, fmt::format("{}\n{}\n", kSeatHeading, secret));
}

void keep_finished_game(const GameLink& link, const LiveGame& live) {
  create_private_folders(games_folder());
  GameFile file(fs::path(games_folder()) / fmt::format("live-{}-{}.json", link.game, live.round()));
  if (!file.exists()) file.write({live.game(), live.players(), now_in_utc(), 0, {}, live.opening()});
}

}  // namespace connect4::cli
