#pragma once

#include <optional>
#include <vector>

#include "connect4/board.hpp"

namespace connect4::coach {

/// The cell that the next disc in `column` lands in.
inline Cell landing(const Board& board, Action move) { return {move.column, board.height(move.column)}; }
inline Cell above(Cell cell) { return {cell.column, cell.row + 1}; }

/// True if `cell` is on the board and empty, and would complete a line for `player`.
bool is_threat(const Board& board, Cell cell, Player player);
int count_threats(const Board& board, Player player);
/// The threats that the next disc can reach, from left to right.
std::vector<Cell> playable_threats(const Board& board, Player player);
/// The lines of `player` that a disc on `cell` would complete.
std::vector<const WinningLine*> lines_completed(const Board& board, Cell cell, Player player);
/// The discs of `player` that `threats` would join in winning lines, sorted.
std::vector<Cell> discs_behind(const Board& board, const std::vector<Cell>& threats, Player player);

/// True if this legal move loses, or the opponent can win straight after it.
bool loses_at_once(const Board& board, Action move);
/// The legal columns that do not lose at once.
std::vector<Action> safe_moves(const Board& board);

/// A win for the side to move by threats that each leave one answer, in the fewest threats: the columns of
/// both sides up to the winning disc. With `first`, the line must start there. Neither a win on the spot nor
/// a line beyond a fixed amount of work is found, nor any under PopOut or misere.
std::optional<std::vector<Action>> find_forcing_line(const Board& board, std::optional<Action> first = {});

}  // namespace connect4::coach
