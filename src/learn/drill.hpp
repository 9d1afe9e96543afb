#pragma once

#include "connect4/practice.hpp"

namespace connect4::learn {

/// For the opening trainer: the line, and a few moves beyond it.
int moves_asked_in(const Activity& activity);
/// For a position that comes back: a short win to its end, or else one move.
int moves_asked_again(const Puzzle& puzzle);

/// The trainer's move: along the chosen line, or else as a person might play.
Action likely_reply(Solver& solver, const Activity& activity, const Board& board, const Limits& limits);

}  // namespace connect4::learn
