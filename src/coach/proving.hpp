#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bots/oracle.hpp"

// What the coach asks of the solver, beyond single moves.
namespace connect4::coach {

using bots::Budget;
using bots::Oracle;

enum class Effort : std::uint8_t { full, slight };

/// Gives the questions about `board` a fresh allowance of nodes. It has no effect on the standard game, or
/// where the caller set a budget.
void allow_proof(Oracle& oracle, const Board& board);

/// Perfect play from a position whose exact score is `score`, to the end of the game unless cut short. The
/// choice among equal moves depends on the board alone, and favours those that make threats.
std::vector<Action> best_line(Oracle& oracle, Board board, int score);

/// The outcome of a position and the columns that keep it, from left to right.
struct SoundMoves {
  Outcome outcome = Outcome::draw;
  std::vector<Action> columns;
};

/// Empty if cut short.
std::optional<SoundMoves> find_sound_moves(Oracle& oracle, const Board& board);

}  // namespace connect4::coach
