#pragma once

#include <algorithm>
#include <vector>

#include "connect4/solver.hpp"
#include "support/positions.hpp"

namespace connect4::testing {

inline SolverOptions small_solver(int threads = 1, std::size_t memory_mb = 8) {
  SolverOptions options;
  options.threads = threads;
  options.memory_mb = memory_mb;
  return options;
}

/// Unfinished positions with at most `empty` empty cells, on boards of several shapes.
inline std::vector<Board> endgames(std::uint64_t seed, std::size_t count, int empty) {
  const std::vector<Rules> shapes{{7, 6}, {7, 6},    {5, 5},     {6, 5},    {4, 4, 3},
                                  {5, 4}, {8, 5, 5}, {4, 16, 5}, {16, 4, 6}};
  Random random(seed);
  std::vector<Board> boards;
  while (boards.size() < count) {
    const Rules rules = random.pick(shapes);
    const int left = 1 + random.below(empty);
    const Board board = random_open_game(random, rules, rules.cells() - left).board();
    if (rules.cells() - board.discs() <= empty) boards.push_back(board);
  }
  return boards;
}

/// An unfinished position from a random game, so often one with a win or a block at hand.
inline Board any_position(Random& random, const Rules& rules) {
  const Game game = random_game(random, rules);
  return game.board_at(static_cast<std::size_t>(random.below(game.board().discs())));
}

inline bool contains(const std::vector<Action>& columns, Action move) {
  return std::find(columns.begin(), columns.end(), move) != columns.end();
}

}  // namespace connect4::testing
