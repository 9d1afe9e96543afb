#include "support/minimax.hpp"

#include <algorithm>
#include <limits>

#include "connect4/score.hpp"

namespace connect4::testing {

namespace {

/// Walks the board itself, so that the oracle owes nothing to the library's table of lines.
bool wins_by(const Board& board, Action move) {
  const int row = board.height(move.column);
  const auto run = [&](int across, int up) {
    int length = 0;
    for (Cell cell{move.column + across, row + up};
         board.rules().contains(cell) && board.at(cell) == board.to_move();
         cell = {cell.column + across, cell.row + up}) {
      ++length;
    }
    return length;
  };
  const int others = board.rules().connect() - 1;
  return run(0, -1) >= others || run(1, 0) + run(-1, 0) >= others || run(1, 1) + run(-1, -1) >= others ||
         run(1, -1) + run(-1, 1) >= others;
}

}  // namespace

int Minimax::score(const Board& board) {
  if (const auto found = known_.find(board); found != known_.end()) return found->second;
  const std::vector<Action> columns = board.legal_moves();
  for (const Action move : columns) {
    if (wins_by(board, move)) return win_score(board.rules(), board.discs());
  }
  int best = std::numeric_limits<int>::min();
  for (const Action action : columns) best = std::max(best, score_of_move(board, action));
  return known_[board] = best;
}

int Minimax::score_of_move(const Board& board, Action move) {
  if (wins_by(board, move)) return win_score(board.rules(), board.discs());
  return board.discs() + 1 == board.rules().cells() ? 0 : -score(board.after(move));
}

}  // namespace connect4::testing
