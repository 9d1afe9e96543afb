#include "connect4/lessons.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "coach/fixtures.hpp"
#include "connect4/notation.hpp"
#include "connect4/plan.hpp"
#include "connect4/practice.hpp"

namespace connect4::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;

class SlowLessons : public ::testing::Test {
 protected:
  Outcome outcome_after(const Board& board, Action move) {
    return board.wins_by(move)           ? Outcome::win
           : board.after(move).is_over() ? Outcome::draw
                                         : outcome_of(-solver_.solve(board.after(move)).lower());
  }

  std::vector<Action> keeping_columns(const Board& board) {
    const Outcome outcome = outcome_of(solver_.solve(board).lower());
    std::vector<Action> columns = board.legal_moves();
    std::erase_if(columns, [&](Action move) { return outcome_after(board, move) != outcome; });
    return columns;
  }

  template <class Check>
  void each_step(Check check) {
    for (const Lesson& lesson : lessons()) {
      for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
        SCOPED_TRACE(std::string(lesson.id) + " " + std::to_string(place + 1));
        const Activity activity{
            .kind = Activity::Kind::lesson, .lesson = std::string(lesson.id), .step = place};
        check(activity, lesson.steps[place], Board(Rules(), lesson.steps[place].moves));
      }
    }
  }

  Solver solver_{small_solver()};
};

/// The threats that a move adds for the side that makes it.
std::vector<Cell> new_threats(const Board& board, Action move) {
  std::vector<Cell> cells;
  for (const auto& [cell, owner] : threats_on(board.after(move))) {
    if (owner == board.to_move() && !board.completes_line(cell, owner)) cells.push_back(cell);
  }
  return cells;
}

/// Whether a right move shows the idea of a lesson that no theme stands for.
bool shows_idea(std::string_view lesson, const Board& board, Action move, int last_column) {
  const std::vector<Cell> made = new_threats(board, move);
  const auto makes = [&](auto test) { return std::any_of(made.begin(), made.end(), test); };
  const std::vector<Threat> all = threats_on(board.after(move));
  const auto lies_under = [&](Player owner, int least, int most) {
    return makes([&](Cell cell) {
      return std::any_of(all.begin(), all.end(), [&](const Threat& other) {
        return other.owner == owner && other.cell.column == cell.column &&
               other.cell.row - cell.row >= least && other.cell.row - cell.row <= most;
      });
    });
  };
  if (lesson == "seven-shape") return lies_under(board.to_move(), 1, 1);
  if (lesson == "undercutting") return lies_under(opponent(board.to_move()), 1, 5);
  if (lesson == "odd-threats")
    return board.to_move() == Player::x && makes([](Cell cell) { return cell.row % 2 == 0; });
  if (lesson == "even-threats")
    return board.to_move() == Player::o && makes([](Cell cell) { return cell.row % 2 == 1; });
  return lesson != "follow-up" || move == last_column;
}

TEST(Lessons, AreManyAndHaveNamesOfTheirOwn) {
  std::set<std::string_view> names;
  int exercises = 0;
  for (const Lesson& lesson : lessons()) {
    EXPECT_TRUE(names.insert(lesson.id).second);
    EXPECT_FALSE(lesson.steps.front().asks());
    for (const LessonStep& step : lesson.steps) exercises += step.asks() ? 1 : 0;
  }
  EXPECT_GE(names.size(), 12U);
  EXPECT_GE(exercises, 60);
  EXPECT_EQ(&lesson_named("2"), &lesson_named("Blocking"));
}

TEST_F(SlowLessons, AcceptJustTheMovesThatKeepTheOutcomeAndRefuteTheRest) {
  each_step([&](const Activity& activity, const LessonStep& step, const Board& board) {
    if (step.accepts.empty() && !step.asks()) return;
    EXPECT_EQ(step.accepts, keeping_columns(board));
    EXPECT_NE(step.accepts, board.legal_moves());
    if (!step.asks() || board.discs() < 8) return;
    const Card card = deal(solver_, activity, Learner(), {}).value();
    for (const Action move : board.legal_moves()) {
      const PuzzleFeedback feedback = try_card_move(solver_, card, board, move).value();
      EXPECT_EQ(feedback.status == PuzzleStatus::wrong,
                std::count(step.accepts.begin(), step.accepts.end(), move) == 0);
      EXPECT_EQ(feedback.status == PuzzleStatus::wrong, !feedback.refutation.empty());
    }
  });
}

TEST_F(SlowLessons, PractiseTheirOwnIdea) {
  const std::map<std::string, Theme> themes{{"four-in-a-line", Theme::win_in_one},
                                            {"blocking", Theme::block},
                                            {"double-threats", Theme::double_threat},
                                            {"defence", Theme::defence},
                                            {"under-a-threat", Theme::under_threat},
                                            {"forcing-lines", Theme::forcing_line},
                                            {"zugzwang", Theme::zugzwang},
                                            {"opening", Theme::opening}};
  each_step([&](const Activity& activity, const LessonStep& step, const Board& board) {
    if (!step.asks() || step.help) return;
    if (themes.contains(activity.lesson)) {
      EXPECT_THAT(puzzle_at(solver_, Game(Rules(), step.moves)).value().themes,
                  Contains(themes.at(activity.lesson)));
    }
    for (const Action move : step.accepts)
      EXPECT_TRUE(shows_idea(activity.lesson, board, move, step.moves.back().column));
  });
}

TEST_F(SlowLessons, ClaimOnlyWhatIsProved) {
  each_step([&](const Activity&, const LessonStep& step, Board board) {
    if (step.winner) {
      EXPECT_EQ(outcome_of(solver_.solve(board).lower()),
                step.winner == board.to_move() ? Outcome::win : Outcome::loss);
    }
    std::vector<Threat> standing = threats_on(board);
    std::set<std::string> known{"a1"};
    for (const Action move : step.line) {
      EXPECT_THAT(keeping_columns(board), Contains(move));
      board.play(move);
      for (const Threat& threat : threats_on(board)) standing.push_back(threat);
    }
    EXPECT_THAT(step.threats, ::testing::IsSubsetOf(standing));

    // A cell that the text names holds a disc, can be played, or is a threat or lies just under one.
    for (int column = 0; column < board.rules().width(); ++column) {
      for (int row = 0; row <= board.height(column); ++row) known.insert(cell_name({column, row}));
    }
    for (const Threat& threat : step.threats)
      known.insert({cell_name(threat.cell), cell_name({threat.cell.column, threat.cell.row - 1})});
    for (std::size_t at = 2; at < step.text.size(); ++at) {
      if (step.text[at - 2] == ' ' && step.text[at] >= '1' && step.text[at] <= '6') {
        EXPECT_THAT(known, Contains(step.text.substr(at - 1, 2)));
      }
    }
  });
}

TEST_F(SlowLessons, AreRightAboutTheFirstMoveAndTheRulesThatWin) {
  std::vector<Outcome> outcomes;
  for (const Action move : Board().legal_moves()) outcomes.push_back(outcome_after(Board(), move));
  EXPECT_THAT(outcomes, ElementsAre(Outcome::loss, Outcome::loss, Outcome::draw, Outcome::win, Outcome::draw,
                                    Outcome::loss, Outcome::loss));
  EXPECT_EQ(outcome_after(parse_position("42").board, 3), Outcome::draw);

  for (const char* const lesson : {"follow-up", "odd-threats"}) {
    const Plan plan =
        explain(solver_, Board(Rules(), lesson_named(lesson).steps.front().moves)).value().plan.value();
    EXPECT_TRUE(plan.lead_up.empty() && plan.couples().empty()) << plan.text;
  }
}

TEST_F(SlowLessons, EndWithAWinAgainstPerfectThatCountsOnlyUnaided) {
  const Lesson& last = lessons().back();
  for (const std::size_t place : {std::size_t{1}, last.steps.size() - 1}) {
    const Card card =
        deal(solver_, {.kind = Activity::Kind::lesson, .lesson = std::string(last.id), .step = place},
             Learner(), {})
            .value();
    CardAttempt attempt(card);
    attempt.note_hint();
    std::string said;
    while (!attempt.is_finished()) {
      const Board board = attempt.reached().board();
      const Action move = keeping_columns(board).front();
      attempt.try_move(move);
      const PuzzleFeedback feedback = try_card_move(solver_, card, board, move).value();
      ASSERT_NE(feedback.status, PuzzleStatus::wrong);
      attempt.judge(feedback.status, feedback.reply);
      said += feedback.text;
    }
    EXPECT_EQ(attempt.shown().board().winner(), Player::x);
    EXPECT_EQ(said.find("Now column") != std::string::npos, place == 1);
    EXPECT_EQ(attempt.take_events({}).size(), place == 1 ? 1U : 0U);
  }
}

}  // namespace
}  // namespace connect4::testing
