#include "connect4/grade.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <future>
#include <map>
#include <unordered_set>

#include "coach/fixtures.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

Action leftmost(const Game& game) { return game.board().legal_moves().front(); }

class Grades : public ::testing::Test {
 protected:
  Grades() {
    options_.rules = Rules(5, 4);
    options_.count = 30;
    options_.ladder = false;
  }

  std::vector<Game> positions(Solver& solver) const { return grading_positions(solver, options_).value(); }
  Answer analyse(const Board& board) {
    Query query;
    query.all_columns = true;
    return referee_.analyse(board, query);
  }

  Solver solver_{small_solver()};
  Solver referee_{small_solver()};
  GradeOptions options_;
  Agent perfect_ = [this](const Game& game) { return analyse(game.board()).best.back(); };
};

using SlowGrades = Grades;

TEST(Rates, HaveWilsonIntervals) {
  EXPECT_NEAR((Rate{81, 263}).lower(), 0.2553, 1e-4);
  EXPECT_NEAR((Rate{81, 263}).upper(), 0.3662, 1e-4);
  EXPECT_EQ((Rate{0, 20}).lower(), 0);
  EXPECT_NEAR((Rate{0, 20}).upper(), 0.1611, 1e-4);
  EXPECT_EQ((Rate{20, 20}).upper(), 1);
  EXPECT_EQ(Rate().share(), 0);
}

TEST(Stages, AreThirdsOfTheBoard) {
  const Game game = game_of("126613431456475467333341527215612225546777");
  EXPECT_EQ(stage_of(game.board_at(13)), Stage::opening);
  EXPECT_EQ(stage_of(game.board_at(14)), Stage::middle);
  EXPECT_EQ(stage_of(game.board_at(27)), Stage::middle);
  EXPECT_EQ(stage_of(game.board_at(28)), Stage::end);
  EXPECT_EQ(stage_of(game.board_at(42)), Stage::end);
}

TEST_F(Grades, UseAFixedSetInWhichTheChoiceMatters) {
  const std::vector<Game> games = positions(solver_);
  Solver other(small_solver(2));
  const std::vector<Game> again = positions(other);
  std::unordered_set<Board> seen;
  std::map<Stage, int> stages;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const Board& board = games[index].board();
    EXPECT_EQ(games[index].moves(), again.at(index).moves());
    EXPECT_FALSE(seen.contains(board));
    seen.insert({board, board.mirrored()});
    ++stages[stage_of(board)];
    const Answer answer = analyse(board);
    EXPECT_TRUE(std::any_of(answer.columns.begin(), answer.columns.end(), [&](const auto& score) {
      return score && score->outcome() != answer.score.outcome();
    }));
  }
  for (const Stage stage : kStages) EXPECT_EQ(stages[stage], 10);
  ++options_.seed;
  EXPECT_NE(positions(solver_).front().moves(), games.front().moves());
}

TEST_F(Grades, CountWhatTheSolverCounts) {
  Marks expected{{0, 30}, {0, 30}};
  for (const Game& game : positions(solver_)) {
    const Answer answer = analyse(game.board());
    const Score played = answer.columns[leftmost(game)].value();
    expected.keeps_outcome.hits += played.outcome() == answer.score.outcome() ? 1 : 0;
    expected.finds_best.hits += played == answer.score ? 1 : 0;
  }
  const Grade result = grade(solver_, leftmost, options_).value();
  EXPECT_EQ(result.overall, expected);
  const auto sum = [](const auto& groups) {
    Rate rate;
    for (const Marks& marks : groups) {
      rate = {rate.hits + marks.keeps_outcome.hits, rate.total + marks.keeps_outcome.total};
    }
    return rate;
  };
  EXPECT_EQ(sum(result.by_stage), expected.keeps_outcome);
  EXPECT_EQ(sum(result.by_difficulty), expected.keeps_outcome);

  ASSERT_THAT(result.worst, SizeIs(3));
  EXPECT_GE(result.worst.front().move.verdict, result.worst.back().move.verdict);
  for (const auto& [game, move] : result.worst) {
    EXPECT_EQ(move.cell.column, leftmost(game));
    EXPECT_LT(move.after.outcome, move.before.outcome);
  }
}

TEST_F(SlowGrades, PlaceAgentsOnTheLadder) {
  options_.count = 120;
  options_.ladder = true;
  const Grade top = grade(solver_, perfect_, options_).value();
  EXPECT_EQ(top.overall, (Marks{{120, 120}, {120, 120}}));
  EXPECT_THAT(top.worst, IsEmpty());
  EXPECT_EQ(top.ladder.front().agent_is, Standing::stronger);
  EXPECT_EQ(top.ladder.back().agent_is, Standing::similar);
  const Grade bottom = grade(solver_, leftmost, options_).value();
  EXPECT_EQ(bottom.standing, "Weaker than beginner.");
  EXPECT_EQ(bottom.ladder.front().keeps_outcome, top.ladder.front().keeps_outcome);
}

TEST_F(Grades, ClaimNoPlaceFromOnePosition) {
  options_.count = 1;
  options_.ladder = true;
  EXPECT_EQ(grade(solver_, leftmost, options_)->standing, "Too few positions to tell the levels apart.");
}

TEST_F(Grades, ReportFaultsAsSuchAndGoOn) {
  int calls = 0;
  const Agent flaky = [&](const Game& game) {
    const int turn = calls++ % 5;
    if (turn == 0) throw std::logic_error("oops");
    if (turn == 1) throw AgentFault(Fault::hang, "too slow");
    return turn == 2 ? -1 : turn == 3 ? 99 : perfect_(game);
  };
  const Grade result = grade(solver_, flaky, options_).value();
  EXPECT_EQ(result.crashes, 6U);
  EXPECT_EQ(result.hangs, 6U);
  EXPECT_EQ(result.illegal_moves, 12U);
  EXPECT_EQ(result.overall.keeps_outcome, (Rate{6, 30}));
  EXPECT_THAT(result.worst, IsEmpty());
  ASSERT_THAT(result.faults, SizeIs(9));
  EXPECT_EQ(result.faults[0].message, "oops");
  EXPECT_THAT(result.faults[3].message, HasSubstr("no column 100"));
}

TEST_F(Grades, GiveUpOnACallThatHangs) {
  std::promise<void> release;
  const Agent stuck = [released = release.get_future().share()](const Game&) {
    released.wait();
    return 0;
  };
  Grader grader(solver_, with_time_limit(stuck, std::chrono::milliseconds(5)), options_);
  EXPECT_TRUE(grader.add(game_of("12121", options_.rules)));
  release.set_value();
  EXPECT_EQ(grader.result().hangs, 1U);

  const std::chrono::duration<double> forever(1e300);
  EXPECT_EQ(with_time_limit(leftmost, forever)(game_of("111111")), 1);
  EXPECT_THROW(with_time_limit([](const Game&) -> int { throw Error("oops"); }, forever)({}), Error);
}

TEST_F(Grades, TakeTheCallersOwnPositions) {
  Grader grader(solver_, leftmost, options_);
  for (const char* moves : {"12121", "21212", "22334"})
    EXPECT_TRUE(grader.add(game_of(moves, options_.rules)));
  EXPECT_THROW(grader.add(game_of("1212121")), IllegalMove);
  EXPECT_THROW(grader.add(Game(Rules(16, 16))), Unsupported);
  EXPECT_FALSE(grader.add(Game(Rules(9, 9)), node_budget(1000)));
  const Grade result = grader.result();
  EXPECT_EQ(result.overall.keeps_outcome, (Rate{2, 3}));
  EXPECT_EQ(result.without_choice, 1U);
  EXPECT_EQ(result.by_difficulty[0].keeps_outcome, (Rate{1, 2}));
}

TEST_F(Grades, StopWithoutBlamingTheAgent) {
  std::atomic<bool> stop = false;
  const Agent quitter = [&](const Game&) -> int {
    stop = true;
    throw Error("interrupted");
  };
  Grader grader(solver_, quitter, options_);
  EXPECT_FALSE(grader.add(game_of("12121", options_.rules), stopped_by(stop)));
  EXPECT_EQ(grader.result().crashes, 0U);
  EXPECT_FALSE(grade(solver_, leftmost, options_, stopped_by(stop)));
}

}  // namespace
}  // namespace connect4::testing
