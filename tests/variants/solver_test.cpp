#include <gmock/gmock.h>

#include <atomic>
#include <map>
#include <thread>

#include "connect4/batch.hpp"
#include "connect4/notation.hpp"
#include "variants/misere.hpp"
#include "variants/reference.hpp"

namespace connect4::testing {
namespace {

SolverOptions small(std::size_t memory_mb = 1) {
  SolverOptions options;
  options.memory_mb = memory_mb;
  options.threads = 2;
  return options;
}

std::optional<Ending> ending_of(const Score& score) {
  if (!score.is_exact()) return std::nullopt;
  return score.lower() == 0 ? 0 : static_cast<int>(*score.outcome()) * *score.plies();
}

std::string name_of(const Game& game) {
  return to_string(game.rules()) + " " + format_moves(game.moves(), {game.rules()});
}

/// Also checks that the best move has the position's score, and that the best line ends as promised.
void expect_ending(Solver& solver, const Game& game, Ending expected) {
  SCOPED_TRACE(name_of(game));
  const Score score = solver.solve(game.board());
  ASSERT_EQ(ending_of(score), expected);
  const Answer answer = solver.analyse(game.board(), {Precision::exact, true, true, {}});
  ASSERT_EQ(answer.score, score);
  if (expected == 0) return;
  Board end = game.board();
  for (const Action move : answer.line) end.play(move);
  EXPECT_EQ(std::ssize(answer.line), std::abs(expected));
  EXPECT_EQ(end.winner() == game.board().to_move(), expected > 0);
}

std::vector<Rules> drop_variants() {
  std::vector<Rules> all{Rules::of(Variant::five_in_a_row)};
  for (const Rules size : {Rules(4, 4), Rules(4, 4, 3), Rules(5, 5), Rules(6, 5, 3), Rules(), Rules(8, 7),
                           Rules(12, 4, 5), Rules(4, 15), Rules(7, 7, 6)})
    all.emplace_back(size.width(), size.height(), size.connect(), Variant::misere);
  return all;
}

void check_drop_variants(int games, int empty) {
  Random random(3);
  Solver solver(small());
  for (const Rules& rules : drop_variants()) {
    for (int index = 0; index < games; ++index) {
      const Game game =
          open_game(random, rules, rules.cells() - rules.starting_discs() - 1 - random.below(empty));
      if (game.board().most_moves_left() <= empty + 2)
        expect_ending(solver, game, PlainMinimax().ending(PlainPosition(game.board())));
    }
  }
}

TEST(VariantSolver, MisereAndFiveInARowAgreeWithMinimax) { check_drop_variants(12, 8); }
TEST(SlowVariantSolver, MisereAndFiveInARowAgreeWithMinimax) { check_drop_variants(60, 13); }

TEST(SlowVariantSolver, MiseresFollowUpRuleNeverClaimsTooMuch) {
  Random random(5);
  int claims = 0;
  for (const Rules& rules : drop_variants()) {
    for (int index = 0; index < 150 && rules.lines_lose(); ++index) {
      const Game game = open_game(random, rules, rules.cells() - (2 * (1 + random.below(6))));
      const Board& board = game.board();
      const solver::BitBoard bits(rules);
      const solver::Discs discs = bits.discs_of(board);
      if (board.most_moves_left() > 12 || !follower_reaches(bits, discs.theirs, discs.mine, 0)) continue;
      const Ending ending = PlainMinimax().ending(PlainPosition(board));
      const int followers_score = -score_of_ending(board, outcome_of(ending), std::abs(ending));
      ASSERT_GE(followers_score, 0) << name_of(game);
      ASSERT_FALSE(follower_reaches(bits, discs.theirs, discs.mine, followers_score + 1)) << name_of(game);
      claims += follower_reaches(bits, discs.theirs, discs.mine, 1) ? 1 : 0;
    }
  }
  EXPECT_GT(claims, 50);
}

// Steele and Larremore, "Misère Connect Four is Solved", 2024.
TEST(VariantSolver, TheSecondPlayerWinsMisere) {
  const Board board(Rules::of(Variant::misere));
  EXPECT_EQ(Solver(small()).analyse(board, {Precision::outcome, false, false, {}}).score.outcome(),
            Outcome::loss);
}

TEST(SlowVariantSolver, TheEmptyMisereBoardAgreesWithMinimax) {
  Solver solver(small());
  for (const int connect : {3, 4}) {
    const Game game({4, 4, connect, Variant::misere});
    expect_ending(solver, game, PlainMinimax().ending(PlainPosition(game.board())));
  }
}

TEST(SlowVariantSolver, PopOutAgreesWithRetrogradeAnalysis) {
  Random random(7);
  std::map<Outcome, int> seen;
  for (const Rules rules : {Rules(4, 4, 3, Variant::popout), Rules(4, 4, 4, Variant::popout)}) {
    const Retrograde table{Board(rules)};
    Solver solver(small(64));
    for (int index = 0; index < 400; ++index) {
      const Game game = open_game(random, rules, index % 30);
      const Ending ending = table.ending(game.board());
      // Each draw is slow to prove.
      if (!game.board().stood_twice().empty() || (++seen[outcome_of(ending)] > 4 && ending == 0)) continue;
      ASSERT_EQ(ending_of(solver.solve(game.board())), ending) << name_of(game);
      if (rules.connect() == 3) expect_ending(solver, game, ending);
    }
  }
  EXPECT_EQ(seen.size(), 3);
}

/// Games on a small board in which some positions have stood twice.
std::vector<Game> games_with_repeats(int count) {
  Random random(11);
  std::vector<Game> games;
  while (std::ssize(games) < count) {
    Game game = open_game(random, {4, 4, 3, Variant::popout}, 6 + random.below(30), 4);
    if (!game.board().stood_twice().empty()) games.push_back(std::move(game));
  }
  return games;
}

TEST(SlowVariantSolver, PopOutCountsThePositionsThatHaveStoodTwice) {
  Solver solver(small(64));
  const Retrograde without_history{Board({4, 4, 3, Variant::popout})};
  int changed = 0;
  for (const Game& game : games_with_repeats(300)) {
    const Board& board = game.board();
    const Ending ending = ending_of(solver.solve(board)).value();
    for (const Player side : {Player::x, Player::o}) {
      const int plies = side == board.to_move() ? ending : -ending;
      ASSERT_EQ(wins_on_every_path(board, side, 6), plies > 0 && plies <= 6) << name_of(game);
    }
    if (ending == without_history.ending(board) || ++changed > 6) continue;
    ASSERT_EQ(ending, Retrograde(board, board.stood_twice()).ending(board)) << name_of(game);
  }
  EXPECT_GT(changed, 0);
}

TEST(VariantSolver, ThreadsShareATableAndABudgetLeavesTrueBounds) {
  Random random(13);
  Solver solver(small(4));
  Limits limits;
  limits.nodes = 2000;
  std::vector<std::pair<Board, Score>> answers;
  Batch batch(solver, {}, limits);
  for (int index = 0; index < 40; ++index) {
    const Board board = open_game(random, {5, 4, 3, Variant::popout}, index % 9).board();
    batch.add(board, [&answers, board](const Answer& answer) { answers.emplace_back(board, answer.score); });
  }
  batch.finish();
  for (const auto& [board, score] : answers) {
    for (const int plies : {3, 4}) {
      const Player side = plies == 3 ? board.to_move() : opponent(board.to_move());
      const int win = kPopOutWin - plies;
      EXPECT_EQ(wins_on_every_path(board, side, plies),
                plies == 3 ? score.lower() >= win : score.upper() <= -win);
    }
  }
}

TEST(SlowVariantSolver, ThreadsThatProveDrawsAtOnceAllSucceed) {
  const Board board = parse_game("1234123421432143", {Rules(4, 4, 4, Variant::popout)}).board();
  Solver solver({.threads = 1, .simd = {}});
  std::atomic<int> draws = 0;
  const auto solve_often = [&] {
    for (int round = 0; round < 40; ++round) draws += solver.solve(board).is_exact() ? 1 : 0;
  };
  std::thread other(solve_often);
  solve_often();
  other.join();
  EXPECT_EQ(draws, 80);
  EXPECT_EQ(solver.solve(board).value(), 0);
}

TEST(VariantSolver, RefusesWhatItCannotProve) {
  EXPECT_TRUE(Solver::supports({8, 7, 4, Variant::popout}));
  EXPECT_THROW(Solver().solve(Board({8, 8, 4, Variant::misere})), Unsupported);
  EXPECT_THROW(Solver::require_every_score(Rules::of(Variant::popout)), Unsupported);
  Limits limits;
  limits.nodes = 1000;
  const Score score = Solver(small()).solve(Board(Rules::of(Variant::popout)), limits);
  EXPECT_EQ(score.outcome(), std::nullopt);
}

}  // namespace
}  // namespace connect4::testing
