#include "connect4/opening.hpp"

#include <algorithm>

#include "connect4/error.hpp"
#include "phrases.hpp"

namespace connect4 {

Player Opening::actor(const Board& board) const {
  if (!is_pending()) return board.to_move();
  return awaits_side(board) ? Player::o : Player::x;
}

void Opening::check(const Game& game) const {
  const bool fits = is_pending() ? game.ply() <= discs() : !taken || (discs() > 0 && game.ply() >= discs());
  if (!fits) throw InvalidInput(kOpeningMisfit(std::string(to_string(rule)), discs(), game.ply()));
  for (const Move& move : game.history().first(static_cast<std::size_t>(std::min(game.ply(), discs())))) {
    if (!move.action().is_drop()) throw InvalidInput(kOnlyDrops());
  }
}

Move Opening::apply(Game& game, Action action) {
  if (game.is_over()) throw IllegalMove(kGameOver());
  if (awaits_side(game.board())) {
    if (!action.takes_side()) throw IllegalMove(kSideFirst());
    taken = action == Action::take(Player::x) ? Player::x : Player::o;
    return {Player::o, {}, game.board(), action.kind};
  }
  if (is_pending() && action.kind == Action::Kind::pop) throw IllegalMove(kOnlyDrops());
  return game.play(action);
}

Message Opening::objection(const Game& game, Action move) const {
  try {
    Game trial = game;
    Opening(*this).apply(trial, move);
    return {};
  } catch (const IllegalMove& error) {
    return error.message();
  }
}

}  // namespace connect4
