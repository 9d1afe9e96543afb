#pragma once

#include "connect4/bots.hpp"

namespace connect4::bots {

/// As `choose_move`, but the level has no habits in the opening. The games that puzzles and grading positions
/// come from use this: they are more varied, and a seed must keep giving the same ones.
Choice choose_without_habits(const Board& board, Level level, Solver& solver, Random& random);
/// What `choose_move` gives for a level below `master`.
Choice choose_without_solver(const Board& board, Level level, Random& random, const Limits& limits);

}  // namespace connect4::bots
