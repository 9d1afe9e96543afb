#include "play/game_summary.hpp"

#include <fmt/core.h>

#include "connect4/describe.hpp"
#include "play/timestamp.hpp"

namespace connect4::cli {
namespace {

/// The side of the only person in a game.
Player human_side(const Players& players) { return players.is_human(Player::x) ? Player::x : Player::o; }

}  // namespace

std::vector<LevelResults> results_by_level(const std::vector<StoredGame>& games) {
  std::vector<LevelResults> results;
  for (const Level level : kLevels) {
    Tally tally;
    for (const auto& [path, saved] : games) {
      const Board& board = saved.game.board();
      const Player person = human_side(saved.players);
      const bool counts = saved.players.humans() == 1 && saved.preset_moves == 0 && board.rules() == Rules();
      if (!counts || !board.is_over() || saved.players[opponent(person)] != to_string(level)) continue;
      tally.add(board.is_draw() ? Outcome::draw : board.winner() == person ? Outcome::win : Outcome::loss);
    }
    if (tally.games() > 0) results.push_back({level, tally});
  }
  return results;
}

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

std::string summary_line(const LevelResults& results) {
  const Tally& tally = results.tally;
  return fmt::format("{:8} {:>6} {:>6} {:>6}", to_string(results.level), tally.wins, tally.draws,
                     tally.losses);
}

}  // namespace connect4::cli
