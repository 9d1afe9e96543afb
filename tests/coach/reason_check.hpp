#pragma once

#include <functional>

#include "connect4/board.hpp"
#include "connect4/reason.hpp"

namespace connect4::testing {

/// The exact score of a legal move, for the side that makes it.
using MoveOracle = std::function<int(const Board&, int column)>;

/// Fails the test unless everything that `reason` says about the move, in data and in words, is true. It
/// shares no code with the coach. Without an oracle, only what the board shows by itself is checked.
void check_reason(const Board& board, int column, const Reason& reason, const MoveOracle& oracle);

}  // namespace connect4::testing
