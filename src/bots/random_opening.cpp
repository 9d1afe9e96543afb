#include "random_opening.hpp"

namespace connect4::bots {

std::vector<Action> quiet_moves(const Board& board) {
  std::vector<Action> columns = board.legal_moves();
  std::erase_if(columns, [&](Action move) {
    const Board next = board.after(move);
    return next.is_over() || next.can_win_at_once();
  });
  return columns;
}

Game random_opening(const Rules& rules, int discs, Random& random) {
  Game game(rules);
  while (game.ply() < discs) {
    const std::vector<Action> quiet = quiet_moves(game.board());
    if (quiet.empty()) break;
    game.play(random.pick(quiet));
  }
  return game;
}

}  // namespace connect4::bots
