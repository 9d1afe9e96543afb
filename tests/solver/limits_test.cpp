#include <gtest/gtest.h>

#include "samples.hpp"

namespace connect4::testing {
namespace {

/// Far too hard to finish.
const Board kHugeProblem(Rules(10, 9));

TEST(Limits, ACancelledSearchGivesTrueBoundsAndDoesNotSpoilTheNext) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Board board = random_open_game(random, {}, 18).board();
    const Answer whole = Solver(without_book()).analyse(board, {});
    if (whole.nodes == 0) continue;
    Solver solver(without_book());
    Limits limits;
    limits.nodes = random.next() % whole.nodes;
    const Answer part = solver.analyse(board, {}, limits);
    ASSERT_TRUE(!part.complete && !part.score.is_exact());
    ASSERT_TRUE(part.nodes <= *limits.nodes);
    ASSERT_TRUE(part.score.lower() <= whole.score.lower() && whole.score.upper() <= part.score.upper());
    ASSERT_TRUE(solver.solve(board) == whole.score);
  }
}

TEST(Limits, ColumnsThatAreCutShortHoldTrueBounds) {
  const Board board = board_of("55466554422442623");
  const Answer whole = Solver(without_book()).analyse(board, all_columns());
  Limits limits;
  limits.nodes = whole.nodes / 2;
  const Answer part = Solver(without_book()).analyse(board, all_columns(), limits);
  EXPECT_FALSE(part.complete);
  for (const Action move : board.legal_moves()) {
    EXPECT_LE(part.columns[move].value().lower(), whole.columns[move].value().lower());
    EXPECT_GE(part.columns[move].value().upper(), whole.columns[move].value().upper());
  }
  EXPECT_TRUE(std::includes(whole.best.begin(), whole.best.end(), part.best.begin(), part.best.end()));
}

TEST(Limits, ATimeLimitEndsAnEndlessSearch) {
  Limits limits;
  limits.time = std::chrono::milliseconds(20);
  EXPECT_FALSE(Solver(without_book(2)).analyse(kHugeProblem, {}, limits).complete);
}

TEST(Limits, ProgressIsReportedAndCanStopTheSearch) {
  std::atomic<bool> stop = false;
  std::vector<Progress> reports;
  Limits limits;
  limits.stop = &stop;
  limits.on_progress = [&](const Progress& progress) {
    reports.push_back(progress);
    stop = reports.size() == 2;
  };
  Solver solver(without_book(3));
  EXPECT_FALSE(solver.analyse(kHugeProblem, {}, limits).complete);
  ASSERT_EQ(reports.size(), 2);
  EXPECT_LT(reports[0].nodes, reports[1].nodes);
  EXPECT_LT(reports[1].lower, reports[1].upper);
  EXPECT_EQ(solver.solve(board_of("4455", kHugeProblem.rules())).value(), 42);
}

TEST(Limits, WhatProgressThrowsEndsTheRequestAndSpoilsNothing) {
  Limits limits;
  limits.on_progress = [](const Progress&) { throw std::logic_error("enough"); };
  Solver solver(without_book(3));
  EXPECT_THROW(solver.analyse(kHugeProblem, {}, limits), std::logic_error);
  EXPECT_EQ(solver.solve(board_of("4455", kHugeProblem.rules())).value(), 42);
}

}  // namespace
}  // namespace connect4::testing
