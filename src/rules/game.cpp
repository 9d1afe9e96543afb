#include "connect4/game.hpp"

#include <stdexcept>

#include "connect4/error.hpp"
#include "phrases.hpp"

namespace connect4 {

Game::Game(const Rules& rules, std::span<const Action> moves) : start_(rules) {
  for (const Action move : moves) play(move);
}

const Board& Game::board_at(std::size_t ply) const {
  if (ply > played_) throw std::out_of_range("the game is not that long");
  return ply == 0 ? start_ : moves_[ply - 1].board_after;
}

std::vector<Action> Game::moves() const {
  std::vector<Action> moves;
  moves.reserve(played_);
  for (const Move& move : history()) moves.push_back(move.action());
  return moves;
}

Game Game::beginning(std::size_t ply) const {
  if (ply > played_) throw std::out_of_range("the game is not that long");
  Game game(rules());
  for (const Move& move : history().first(ply)) game.play(move.action());
  return game;
}

Move Game::play(Action action) {
  if (ending_) throw IllegalMove(kGameOver());
  Move move{.player = board().to_move(), .cell = {}, .board_after = board(), .kind = action.kind};
  move.cell = move.board_after.play(action);
  moves_.resize(played_++);
  moves_.push_back(move);
  return move;
}

void Game::end(const Result& result) {
  if (is_over()) throw IllegalMove(kGameOver());
  moves_.resize(played_);
  ending_ = result;
}

bool Game::undo() {
  if (played_ == 0) return false;
  ending_.reset();
  --played_;
  return true;
}

bool Game::redo() {
  if (played_ == moves_.size()) return false;
  ++played_;
  return true;
}

}  // namespace connect4
