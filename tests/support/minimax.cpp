#include "support/minimax.hpp"

#include <algorithm>
#include <limits>

#include "connect4/score.hpp"

namespace connect4::testing {

int Minimax::score(const Board& board) {
  if (const auto found = known_.find(board); found != known_.end()) return found->second;
  const std::vector<int> columns = board.legal_moves();
  for (const int column : columns) {
    if (board.wins_by(column)) return win_score(board.rules(), board.ply());
  }
  int best = std::numeric_limits<int>::min();
  for (const int column : columns) best = std::max(best, score_of_move(board, column));
  return known_[board] = best;
}

int Minimax::score_of_move(const Board& board, int column) {
  const Board next = board.after(column);
  if (next.winner()) return win_score(board.rules(), board.ply());
  return next.is_draw() ? 0 : -score(next);
}

}  // namespace connect4::testing
