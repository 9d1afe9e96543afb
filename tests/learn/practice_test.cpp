#include "connect4/practice.hpp"

#include <gmock/gmock.h>

#include <set>

#include "coach/fixtures.hpp"
#include "connect4/notation.hpp"
#include "learn/openings.hpp"
#include "learn/picture.hpp"

namespace connect4::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Board board_of(std::string_view moves) { return parse_position(moves).board; }

class SlowPractice : public ::testing::Test {
 protected:
  Card dealt(const Activity& activity) { return deal(solver_, activity, Learner(events_), now_).value(); }

  PuzzleFeedback play(CardAttempt& attempt, Action move) {
    const Board board = attempt.reached().board();
    attempt.try_move(move);
    PuzzleFeedback feedback = try_card_move(solver_, attempt.card(), board, move).value();
    attempt.judge(feedback.status, feedback.reply);
    keep(attempt);
    return feedback;
  }

  void keep(CardAttempt& attempt) {
    for (const LearningEvent& event : attempt.take_events(now_ += 1s)) events_.push_back(event);
  }

  Solver solver_{small_solver()};
  LearningEvents events_;
  Moment now_ = 1h;
};

TEST_F(SlowPractice, GivesHarderPuzzlesAsTheRatingRisesAndBringsBackAMissedOne) {
  Card card = dealt({.seed = 1});
  const int first_rating = card.puzzle.rating;
  for (int round = 0; round < 8; ++round, card = dealt(card.next)) {
    CardAttempt attempt(card);
    while (!attempt.is_finished())
      play(attempt, puzzle_at(solver_, attempt.reached()).value().solution.front());
  }
  EXPECT_EQ(events_.size(), 8U);
  EXPECT_GT(Learner(events_).rating(), 1200);
  EXPECT_GT(card.puzzle.rating, first_rating);

  CardAttempt missed(card);
  missed.reveal();
  keep(missed);
  EXPECT_NE(dealt(card.next).puzzle.moves, card.puzzle.moves);
  now_ += 10min;
  EXPECT_EQ(dealt(card.next).puzzle.moves, card.puzzle.moves);
}

TEST_F(SlowPractice, EverySeedHasARatedPuzzleAndSomeAreSparse) {
  int sparse = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed)
    sparse += static_cast<int>(dealt({.seed = seed}).puzzle.moves.size() <= 12);
  EXPECT_GE(sparse, 5);
}

TEST_F(SlowPractice, DealsTheSamePuzzleForASeedAsAMaker) {
  const Card card = dealt({.kind = Activity::Kind::puzzles, .seed = 2, .difficulty = Difficulty::easy});
  EXPECT_EQ(card.puzzle, PuzzleMaker({{}, 2, Difficulty::easy, {}}).next(solver_));
}

TEST_F(SlowPractice, TurnsOneSidesErrorsIntoPuzzlesInTheirOrder) {
  const Game game = parse_game("12233454344");
  const Review found = review_verdicts(solver_, game).value();
  EXPECT_THAT(positions_before_errors(found), ElementsAre(0, 3, 4, 5));
  const Opening pie{OpeningRule::pie, Player::x};
  EXPECT_THAT(positions_before_errors(found, {}, pie), ElementsAre(3, 4, 5));
  EXPECT_EQ(events_of_game(found, game, Player::x, now_).size(), 1);
  EXPECT_TRUE(events_of_game(found, game, Player::x, now_, pie).empty());
  events_ = events_of_errors(found, game, Player::o, now_);
  for (const char* const moves : {"122", "12233"}) {
    CardAttempt attempt(dealt({.kind = Activity::Kind::repeats}));
    EXPECT_EQ(format_moves(attempt.puzzle().moves), moves);
    EXPECT_EQ(play(attempt, attempt.puzzle().accepts.back()).status, PuzzleStatus::solved);
  }
  EXPECT_THAT(render(dealt({.kind = Activity::Kind::repeats}).text),
              HasSubstr("2 positions come back later"));
  EXPECT_EQ(Learner(events_).rating(), Learner::kFirstRating);
}

TEST_F(SlowPractice, DrillsALineAndStartsAgainWithWhatWasMissed) {
  const Activity crown{.kind = Activity::Kind::opening, .seed = 3, .line = parse_position("44444").moves};
  CardAttempt attempt(dealt(crown));
  EXPECT_EQ(play(attempt, 3).reply, 3);
  EXPECT_THAT(play(attempt, 0).text, HasSubstr("Column 4 is best."));
  play(attempt, 1);
  EXPECT_EQ(play(attempt, 3).reply, 3);
  ASSERT_EQ(events_.size(), 1U);

  CardAttempt again(dealt(crown));
  EXPECT_EQ(format_moves(again.puzzle().moves), "44");
  EXPECT_EQ(play(again, 3).status, PuzzleStatus::solved);
  EXPECT_THAT(dealt(crown).puzzle.moves, IsEmpty());
}

TEST_F(SlowPractice, AsksTheLosingSideToHoldOutAndVariesItsReplies) {
  std::set<Action> replies;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    CardAttempt attempt(
        dealt({.kind = Activity::Kind::opening, .seed = seed, .line = {3}, .side = Player::o}));
    EXPECT_THAT(attempt.puzzle().accepts, ElementsAre(1, 2, 3, 4, 5));
    // A miss would be dealt again first, so it comes last.
    if (seed == 5) {
      EXPECT_THAT(play(attempt, 0).text, HasSubstr("where another holds out for 20"));
    }
    replies.insert(play(attempt, 2).reply.value());
  }
  EXPECT_GT(replies.size(), 1U);
}

TEST(Openings, HaveOneNameInAMirrorAndInAnyOrder) {
  for (const NamedOpening& opening : named_openings()) {
    const Board board(Rules(), opening.moves);
    EXPECT_EQ(opening_name(board), opening.name);
    EXPECT_EQ(opening_name(board.mirrored()), opening.name);
  }
  EXPECT_EQ(opening_name(board_of("44444226622")), "True Candlesticks");
  EXPECT_EQ(opening_name(board_of("444441")), "Crown");
  EXPECT_EQ(opening_name(board_of("4444")), std::nullopt);
}

TEST(Openings, HaveEveryLineOfTheirName) {
  const std::pair<std::string_view, std::string_view> names[] = {
      {"4443613", "3-2"},     {"44436137", "3-2"},   {"444446622", "Half Candlesticks"},
      {"4623262", "Triline"}, {"4365", "Hills"},     {"452443", "Hills"},
      {"46213523", "No Cup"}, {"4441", "D3-D4"},     {"4366755535", "Fist"},
      {"436556766", "Palm"},  {"444443655", "Crown"}};
  for (const auto& [moves, name] : names) EXPECT_EQ(opening_name(board_of(moves)), name) << moves;
}

TEST_F(SlowPractice, EveryNamedLineCanBePlayedByEitherSide) {
  for (const NamedOpening& opening : named_openings()) {
    for (const Player side : {Player::x, Player::o}) {
      CardAttempt attempt(dealt({.kind = Activity::Kind::opening, .line = opening.moves, .side = side}));
      while (attempt.reached().history().size() < opening.moves.size()) {
        const PuzzleFeedback feedback = play(attempt, opening.moves[attempt.reached().history().size()]);
        ASSERT_EQ(feedback.status, PuzzleStatus::right) << opening.name << ": " << feedback.text;
        EXPECT_TRUE(side == Player::o || !feedback.reason.message.empty()) << "x's move must be sound";
      }
      EXPECT_EQ(attempt.reached().beginning(opening.moves.size()).moves(), opening.moves);
    }
  }
  EXPECT_THAT(events_, IsEmpty());
}

TEST_F(SlowPractice, ALineWithNoNameExcusesNoMoveAndAStoredSlipComesBack) {
  CardAttempt attempt(
      dealt({.kind = Activity::Kind::opening, .line = parse_position("41").moves, .side = Player::o}));
  EXPECT_EQ(play(attempt, 0).status, PuzzleStatus::wrong);
  events_ = parse_progress("connect4-progress 1\n1000 slip 444361 0\n");
  const Card card = dealt({.kind = Activity::Kind::opening, .line = parse_position("4443613").moves});
  EXPECT_EQ(format_moves(card.puzzle.moves), "444361");
}

TEST(Openings, MergeColumnsThatAreMirrorImages) {
  const std::vector<Branch> branches = branches_of(board_of("4444"));
  ASSERT_EQ(branches.size(), 4U);
  EXPECT_THAT(branches[0].columns, ElementsAre(0, 6));
  EXPECT_EQ(branches[3].name, "Crown");
  EXPECT_EQ(branches_of(board_of("43")).size(), 7U);
  EXPECT_THAT(moves_along(board_of("45"), parse_position("436").moves), ElementsAre(1));
}

TEST_F(SlowPractice, PrintsTheAnswersApartFromThePuzzles) {
  const std::vector<Puzzle> puzzles{puzzle_at(solver_, parse_game("4455")).value()};
  const std::string page = worksheet_html(puzzles);
  const std::size_t answers = page.find("<section>");
  EXPECT_THAT(page.substr(0, answers), ::testing::AllOf(HasSubstr("X to play and win in 2 moves."),
                                                        HasSubstr(board_svg(puzzles[0].board()))));
  EXPECT_THAT(page.substr(answers), HasSubstr("Columns 3, 4, 5 and 6."));
}

}  // namespace
}  // namespace connect4::testing
