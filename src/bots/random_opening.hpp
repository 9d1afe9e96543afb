#pragma once

#include <vector>

#include "connect4/game.hpp"
#include "connect4/random.hpp"

namespace connect4::bots {

/// The columns after which the game goes on and the other side cannot win at once.
std::vector<Action> quiet_moves(const Board& board);

/// That many quiet moves, or fewer if there comes to be none.
Game random_opening(const Rules& rules, int discs, Random& random);

}  // namespace connect4::bots
