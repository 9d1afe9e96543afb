#pragma once

#include <functional>

#include "connect4/board.hpp"
#include "connect4/reason.hpp"
#include "connect4/solver.hpp"

namespace connect4::testing {

/// The exact score of a legal move, for the side that makes it.
using MoveOracle = std::function<int(const Board&, Action move)>;

/// The solver must outlive it.
inline MoveOracle oracle_of(Solver& solver) {
  return [&solver](const Board& board, Action move) {
    const Board next = board.after(move);
    if (next.is_over()) return next.winner() ? win_score(board.rules(), board.discs()) : 0;
    return -solver.solve(next).lower();
  };
}

/// Fails the test unless everything that `reason` says about the move, in data and in words, is true. It
/// shares no code with the coach. Without an oracle, only what the board shows by itself is checked.
void check_reason(const Board& board, Action move, const Reason& reason, const MoveOracle& oracle);

}  // namespace connect4::testing
