// Answers that other people computed.

#include <fstream>

#include "connect4/batch.hpp"
#include "samples.hpp"
#include "support/perfect_games.hpp"

namespace connect4::testing {
namespace {

void expect_scores_of_file(const std::string& name, int count, const Rules& rules = {}, char first = '1') {
  const auto path = outside_data(name);
  if (!path) GTEST_SKIP() << "no outside data";
  Solver solver(without_book(2, 64));
  Batch batch(solver, {});
  std::ifstream file(*path);
  std::string moves;
  int checked = 0;
  for (int line = 0, score = 0; line < count && file >> moves >> score; ++line) {
    batch.add(board_of(moves, rules, first), [&, moves, score](const Answer& answer) {
      EXPECT_EQ(answer.score.value(), score) << moves;
      ++checked;
    });
  }
  batch.finish();
  EXPECT_EQ(checked, count);
}

TEST(Pons, EndEasy) { expect_scores_of_file("pons/end-easy.txt", 1000); }
TEST(Pons, MiddleEasy) { expect_scores_of_file("pons/middle-easy.txt", 1000); }
TEST(SlowPons, BeginEasy) { expect_scores_of_file("pons/begin-easy.txt", 1000); }
TEST(SlowPons, MiddleMedium) { expect_scores_of_file("pons/middle-medium.txt", 1000); }
TEST(SlowPons, SomeOfBeginMedium) { expect_scores_of_file("pons/begin-medium.txt", 150); }
TEST(SlowPons, SomeOfBeginHard) { expect_scores_of_file("pons/begin-hard.txt", 20); }

TEST(Steininger, EndGames) { expect_scores_of_file("9x5/endgame_L1.txt", 1000, {9, 5}, '0'); }
TEST(SlowSteininger, MiddleGames) {
  expect_scores_of_file("9x5/midgame_L1.txt", 1000, {9, 5}, '0');
  expect_scores_of_file("9x5/midgame_L2.txt", 200, {9, 5}, '0');
}
TEST(SlowSteininger, SomeOpenings) {
  expect_scores_of_file("9x5/opening_L1.txt", 100, {9, 5}, '0');
  expect_scores_of_file("9x5/opening_L2.txt", 5, {9, 5}, '0');
}

using ColumnScores = std::vector<std::optional<int>>;

ColumnScores column_scores(std::string_view moves, const Rules& rules = {}) {
  ColumnScores scores;
  for (const auto& score :
       Solver(without_book(2, 64)).analyse(board_of(moves, rules), all_columns()).columns) {
    scores.push_back(score ? score->value() : std::nullopt);
  }
  return scores;
}

TEST(ReportedCases, LateInTheGame) {
  EXPECT_EQ(column_scores("55466554422442623"), (ColumnScores{-4, 0, -4, -4, 0, -7, -12}));
  EXPECT_EQ(column_scores("44444442222222655656666646552711111137735771", {7, 8}),
            (ColumnScores{2, {}, 5, {}, 6, {}, 1}));
  EXPECT_EQ(column_scores("21113141657234567765432765432234567765432"),
            (ColumnScores{1, {}, {}, {}, {}, {}, {}}));
}

TEST(SlowReportedCases, InTheOpening) {
  EXPECT_EQ(column_scores("4455"), (ColumnScores{-4, -3, 18, 2, 2, 18, -3}));
  EXPECT_EQ(column_scores("226744515337"), (ColumnScores{-1, 0, -1, 7, 6, -2, 0}));
  EXPECT_EQ(column_scores("475772722323"), (ColumnScores{-14, 4, 4, 3, 4, -3, 4}));
}

TEST(SlowEmptyBoards, EndAsPublished) {
  for (const PerfectGame& game : perfect_games()) {
    if (game.rules.cells() > 36 && game.rules != Rules()) continue;
    EXPECT_EQ(Solver(without_book(2, 64)).solve(Board(game.rules)).value(), game.score())
        << to_string(game.rules);
  }
}

}  // namespace
}  // namespace connect4::testing
