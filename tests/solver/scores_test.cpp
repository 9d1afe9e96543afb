#include <gmock/gmock.h>

#include "connect4/error.hpp"
#include "samples.hpp"
#include "solver/bench.hpp"
#include "support/minimax.hpp"

namespace connect4::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// One solver answers all the positions, so that later ones meet the proofs of earlier ones.
void expect_scores_of_minimax(const Rules& rules, int count, int most_empty) {
  Solver solver(without_book(1, 1));
  Random random(rules.cells() + most_empty);
  int checked = 0;
  for (int index = 0; index < count; ++index) {
    const std::optional<Game> game = random_ending(random, rules, most_empty - (index % 8));
    if (!game) continue;
    ++checked;
    const Board& board = game->board();
    Minimax minimax;
    ASSERT_EQ(solver.solve(board).value(), minimax.score(board)) << solve_arguments(*game);
    const Answer answer = solver.analyse(board, all_columns());
    for (const Action move : board.legal_moves()) {
      ASSERT_EQ(answer.columns[move].value().value(), minimax.score_of_move(board, move))
          << solve_arguments(*game) << ", column " << move_word(move);
    }
  }
  EXPECT_GE(checked, count / 4);
}

class AgainstMinimax : public ::testing::TestWithParam<Rules> {};
TEST_P(AgainstMinimax, ShortEndings) { expect_scores_of_minimax(GetParam(), 16, 9); }
INSTANTIATE_TEST_SUITE_P(Quick, AgainstMinimax, ::testing::ValuesIn(varied_rules()), name_of_rules);

class SlowAgainstMinimax : public ::testing::TestWithParam<Rules> {};
TEST_P(SlowAgainstMinimax, LongerEndings) { expect_scores_of_minimax(GetParam(), 80, 13); }
INSTANTIATE_TEST_SUITE_P(All, SlowAgainstMinimax, ::testing::ValuesIn(varied_rules()), name_of_rules);

TEST(Solver, ScoresPositionsThatAreWonOrLostAtOnce) {
  Solver solver(without_book());
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Game game = random_game(random, {4, 4, 3});
    for (int ply = std::max(6, game.board().discs() - 3); ply < game.board().discs(); ++ply) {
      ASSERT_EQ(solver.solve(game.board_at(ply)).value(), Minimax().score(game.board_at(ply)));
    }
  }
}

/// A position beyond plain minimax that the solver still answers at once.
Board middle_game(std::uint64_t seed) {
  Random random(seed);
  const Rules rules = random.pick<Rules>({{7, 6}, {6, 7}, {9, 5}, {8, 5}, {7, 7}, {7, 6, 5}});
  return random_open_game(random, rules, rules.cells() - 22).board();
}

TEST(Solver, MirrorImagesScoreTheSame) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    const Board board = middle_game(seed);
    ASSERT_TRUE(Solver(without_book()).solve(board) == Solver(without_book()).solve(board.mirrored()));
  }
}

TEST(Solver, AScoreEqualsItsBestChilds) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    const Board board = middle_game(seed);
    Solver solver(without_book());
    int best = -board.rules().cells();
    for (const Action move : board.legal_moves()) {
      solver.clear();
      best = std::max(best, -solver.solve(board.after(move)).lower());
    }
    solver.clear();
    ASSERT_TRUE(solver.solve(board).lower() == best);
  }
}

TEST(Solver, CheaperQuestionsAgreeWithTheScore) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    const Board board = middle_game(seed);
    const int score = Solver(without_book()).solve(board).lower();
    Solver solver(without_book());
    Query weak;
    weak.precision = Precision::outcome;
    ASSERT_TRUE(solver.analyse(board, weak).score.outcome().value() == outcome_of(score));
    ASSERT_TRUE(solver.reaches(board, score).value());
    ASSERT_TRUE(!solver.reaches(board, score + 1).value());
  }
}

TEST(Solver, TheBestLineEndsTheGameAsTheScoreSays) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Board board = middle_game(seed);
    Solver solver(without_book());
    Query query;
    query.best_line = true;
    const Answer answer = solver.analyse(board, query);
    ASSERT_TRUE(std::ssize(answer.line) == answer.score.plies().value());
    int score = answer.score.lower();
    for (const Action move : answer.line) {
      ASSERT_TRUE(solver.solve(board).lower() == score);
      board.play(move);
      score = -score;
    }
    ASSERT_TRUE(board.is_over() && board.is_draw() == (score == 0));
  }
}

TEST(Solver, MirrorImagesShareTheirProofs) {
  const Rules rules(8, 8);
  Limits limits;
  limits.nodes = 20'000;
  Solver solver(without_book());
  // A win within 15 discs is cheap to rule out, and no rule does it without search.
  ASSERT_EQ(solver.reaches(board_of("4848", rules), 24, limits), false);
  const std::uint64_t first = solver.nodes();
  ASSERT_GT(first, 100);
  EXPECT_EQ(solver.reaches(board_of("5151", rules), 24, limits), false);
  EXPECT_EQ(solver.nodes() - first, 1);
}

TEST(Solver, EveryPathGivesTheSameScoresAndNodeCounts) {
  for (const Rules& rules : {Rules(7, 6), Rules(9, 5), Rules(8, 8, 5), Rules(16, 7, 6)}) {
    std::vector<std::vector<std::pair<int, std::uint64_t>>> results;
    for (const SimdPath path : available_simd_paths()) {
      SolverOptions options = without_book(1, 1);
      options.simd = path;
      Solver solver(options);
      ASSERT_EQ(solver.simd(), path);
      Random random(3);
      results.emplace_back();
      for (int index = 0; index < 10; ++index) {
        const Answer answer = solver.analyse(random_ending(random, rules, 24).value().board(), {});
        results.back().emplace_back(answer.score.lower(), answer.nodes);
      }
      ASSERT_GT(solver.nodes(), 1000) << to_string(rules);
      EXPECT_EQ(results.back(), results.front()) << to_string(rules) << ", " << to_string(path);
    }
  }
}

TEST(SlowBench, CountsTheSameNodesOnEveryPath) {
  const std::uint64_t nodes = run_bench().nodes;
  EXPECT_GT(nodes, 100'000);
  for (const SimdPath path : available_simd_paths()) EXPECT_EQ(run_bench(path).nodes, nodes);
}

TEST(Solver, AfterClearItSearchesLikeANewOne) {
  const Board board = board_of("55466554422442623");
  Solver solver(without_book());
  const std::uint64_t nodes = solver.analyse(board, {}).nodes;
  EXPECT_LT(solver.analyse(board, {}).nodes, nodes);
  solver.clear();
  EXPECT_EQ(solver.analyse(board, {}).nodes, nodes);
}

TEST(Solver, ProofsDoNotCarryOverToOtherRules) {
  Solver solver(without_book());
  for (const Rules& rules : {Rules(4, 4, 3), Rules(4, 4), Rules(4, 4, 3)}) {
    const Board board = board_of("1414", rules);
    EXPECT_EQ(solver.solve(board).value(), Minimax().score(board));
  }
}

TEST(Solver, RefusesWhatItCannotSolve) {
  Solver solver(without_book());
  EXPECT_TRUE(Solver::supports({16, 7}));
  EXPECT_THAT([&] { solver.solve(Board({13, 9})); }, ThrowsMessage<Unsupported>(HasSubstr("at most 128")));
  EXPECT_THROW(solver.solve(board_of("7171717")), IllegalMove);
}

}  // namespace
}  // namespace connect4::testing
