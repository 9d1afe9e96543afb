#pragma once

#include <unordered_map>

#include "connect4/board.hpp"

namespace connect4::testing {

/// The oracle: minimax on the plain board, with no pruning. It remembers whole boards, and stops looking only
/// at a win on the spot, so it manages about 16 empty cells.
class Minimax {
 public:
  /// The score for the side to move in an unfinished game.
  int score(const Board& board);
  /// The score of a legal move, for the side that makes it.
  int score_of_move(const Board& board, Action move);

 private:
  std::unordered_map<Board, int> known_;
};

}  // namespace connect4::testing
