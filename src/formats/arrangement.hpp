#pragma once

#include <vector>

#include "connect4/notation.hpp"

namespace connect4 {

/// Checks a board that comes without its moves, and finds one order of play that reaches it. `cells` go row
/// by row from the top left. The game may be finished. Throws InvalidInput with the cause: a floating disc,
/// an impossible count, a game that went on after a win, or discs that no order of play reaches.
Position position_from_cells(const Rules& rules, const std::vector<Board::Disc>& cells);

}  // namespace connect4
