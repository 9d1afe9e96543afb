#include <gtest/gtest.h>

#include "bots/sight.hpp"
#include "connect4/bots.hpp"
#include "samples.hpp"
#include "support/minimax.hpp"

namespace connect4::testing {
namespace {

/// The opponent's plausible replies to `column` that give up the opponent's outcome.
int ways_to_go_wrong(Minimax& minimax, const Board& board, Action move) {
  const Board next = board.after(move);
  if (next.is_over()) return 0;
  const std::vector<Action> replies = plausible_moves(next, 10);
  return static_cast<int>(std::count_if(replies.begin(), replies.end(), [&](Action reply) {
    return outcome_of(minimax.score_of_move(next, reply)) < outcome_of(minimax.score(next));
  }));
}

TEST(SlowPerfect, KeepsTheOutcomeWinsSoonestAndOtherwiseSetsTheMostTraps) {
  Solver solver(small_solver());
  Minimax minimax;
  Random random(1);
  int real_choices = 0;
  for (const Board& board : endgames(6, 300, 14)) {
    const Choice choice = choose_move(board, Level::perfect, solver, random);
    EXPECT_TRUE(choice.exact && choice.complete);
    const int best = minimax.score(board);
    const int played = minimax.score_of_move(board, choice.move);
    EXPECT_EQ(best > 0 ? played : static_cast<int>(outcome_of(played)),
              best > 0 ? best : static_cast<int>(outcome_of(best)));
    if (best > 0) continue;
    const int ways = ways_to_go_wrong(minimax, board, choice.move);
    for (const Action move : board.legal_moves()) {
      const int score = minimax.score_of_move(board, move);
      if (outcome_of(score) != outcome_of(best)) continue;
      const int other_ways = ways_to_go_wrong(minimax, board, move);
      EXPECT_GE(ways, other_ways);
      EXPECT_TRUE(ways > 0 || played >= score) << "with no trap to set, it holds out longest";
      real_choices += other_ways < ways ? 1 : 0;
    }
  }
  EXPECT_GT(real_choices, 20);
}

TEST(Perfect, NeverCallsAWrongMoveExactUnderANodeLimit) {
  Solver solver(small_solver());
  Random random(2);
  int estimates = 0;
  for (int round = 0; round < 60; ++round) {
    const Board board = random_open_game(random, Rules(), 20).board();
    Limits limits;
    limits.nodes = 10U << random.below(12);
    const Choice choice = choose_move(board, Level::perfect, solver, random, limits);
    estimates += choice.exact ? 0 : 1;
    EXPECT_TRUE(choice.exact || !choice.complete);
    const Board next = board.after(choice.move);
    if (!choice.exact || next.is_over()) continue;
    const int best = solver.solve(board).lower();
    const int played = -solver.solve(next).lower();
    EXPECT_TRUE(best > 0 ? played == best : outcome_of(played) == outcome_of(best)) << round;
  }
  EXPECT_GT(estimates, 5);
  EXPECT_LT(estimates, 55);
}

TEST(Perfect, ChoosesTheSameWhateverItsSolverHasOrHasSeen) {
  Solver warm(small_solver(2, 32));
  Random positions(3);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Board board = random_open_game(positions, Rules(), 20).board();
    Limits limits;
    if (seed % 2 == 0) limits.nodes = 8'000;
    Solver cold(small_solver(1, 1));
    warm.solve(board);
    Random one(seed);
    Random other(seed);
    EXPECT_EQ(choose_move(board, Level::perfect, cold, one, limits).move,
              choose_move(board, Level::perfect, warm, other, limits).move);
  }
}

TEST(SlowPerfect, SaysWhereExactPlayIsOutOfReach) {
  Solver solver(small_solver());
  Random random(4);
  const Rules huge(16, 16, 5);
  const Choice opening = choose_move(Board(huge), Level::perfect, solver, random);
  EXPECT_FALSE(opening.exact);
  EXPECT_TRUE(opening.complete);
  const Choice open_four = choose_move(board_of("445566", huge), Level::perfect, solver, random);
  EXPECT_TRUE(open_four.exact);
  EXPECT_TRUE(contains({2, 6}, open_four.move));
}

TEST(SlowPerfect, ReachesThePublishedResultOfASmallBoard) {
  // Tromp: on 6x4 the second player wins.
  Solver solver(small_solver());
  Random random(5);
  Board board(Rules(6, 4));
  while (!board.is_over()) {
    const Choice choice = choose_move(board, Level::perfect, solver, random);
    EXPECT_TRUE(choice.exact);
    board.play(choice.move);
  }
  EXPECT_EQ(board.winner(), Player::o);
}

}  // namespace
}  // namespace connect4::testing
