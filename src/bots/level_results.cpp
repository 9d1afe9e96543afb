#include "bots/level_results.hpp"

namespace connect4 {

std::vector<LevelResults> results_by_level(std::span<const PlayedGame> games) {
  std::vector<LevelResults> results;
  for (const Level level : kLevels) {
    Tally tally;
    for (const PlayedGame& game : games) {
      if (!game.result || game.preset_moves > 0 || game.rules != Rules()) continue;
      for (const Player side : {Player::x, Player::o}) {
        const bool is_match =
            game.players.is_human(side) && to_string(game.players[opponent(side)]) == to_string(level);
        if (is_match) tally.add(game.result->outcome_for(side));
      }
    }
    if (tally.games() > 0) results.push_back({level, tally});
  }
  return results;
}

}  // namespace connect4
