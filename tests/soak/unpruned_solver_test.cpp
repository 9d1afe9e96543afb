#include "soak/unpruned_solver.hpp"

#include <gtest/gtest.h>

#include "support/minimax.hpp"
#include "support/positions.hpp"
#include "support/rule_sets.hpp"

namespace connect4::testing {
namespace {

TEST(UnprunedSolver, AgreesWithPlainMinimax) {
  Random random(8);
  int compared = 0;
  for (const Rules& rules : varied_rules()) {
    UnprunedSolver unpruned(rules);
    for (int empty = 1; empty <= 9; ++empty) {
      const std::optional<Game> game = random_ending(random, rules, empty);
      if (!game) break;
      std::int64_t budget = INT64_MAX;
      EXPECT_EQ(unpruned.score(game->board(), budget), Minimax().score(game->board()))
          << solve_arguments(*game);
      ++compared;
    }
  }
  EXPECT_GT(compared, 150);
}

TEST(UnprunedSolver, ASearchThatRunsOutLeavesNothingWrongBehind) {
  const Board board = board_of("23", {4, 4});
  UnprunedSolver unpruned(board.rules());
  std::int64_t budget = 100;
  EXPECT_EQ(unpruned.score(board, budget), std::nullopt);
  budget = INT64_MAX;
  EXPECT_EQ(unpruned.score(board, budget), Minimax().score(board));
}

}  // namespace
}  // namespace connect4::testing
