#include "cli/play/game_summary.hpp"

#include <fmt/core.h>

#include "cli/play/timestamp.hpp"
#include "connect4/describe.hpp"
#include "formats/text.hpp"

namespace connect4::cli {

std::vector<LevelResults> results_in(const std::vector<StoredGame>& games) {
  std::vector<PlayedGame> played;
  played.reserve(games.size());
  for (const auto& [path, saved] : games) {
    played.push_back({saved.game.rules(), saved.players, saved.preset_moves, saved.game.result()});
  }
  return results_by_level(played);
}

std::string summary_line(const SavedGame& saved) {
  const Game& game = saved.game;
  const bool against_computer = saved.players.humans() == 1;
  const auto name = [&](Player side) {
    const Seat& seat = saved.players[side];
    if (seat.kind != Seat::Kind::level && !seat.name.empty()) return printable(seat.name, kLongestNameShown);
    return against_computer && seat.kind == Seat::Kind::person
               ? "you"
               : printable(to_string(seat), kLongestNameShown);
  };
  const std::optional<Result> result = game.result();
  std::string ending = describe_result(result);
  if (against_computer && result && result->winner)
    ending = saved.players.is_human(*result->winner) ? "you won" : "you lost";
  return fmt::format("{:16}  {:19}  {:10}  {:>9}{}", in_local_time(saved.started),
                     name(Player::x) + " v " + name(Player::o), ending, counted(game.ply(), "move"),
                     game.rules() == Rules() ? "" : "  " + to_string(game.rules()));
}

std::string summary_line(const LevelResults& results) {
  const Tally& tally = results.tally;
  return fmt::format("{:8} {:>6} {:>6} {:>6}", to_string(results.level), tally.wins, tally.draws,
                     tally.losses);
}

}  // namespace connect4::cli
