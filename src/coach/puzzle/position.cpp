#include "puzzle/position.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bots/sight.hpp"

namespace connect4 {
namespace {

struct Anchor {
  int depth;
  int rating;
};

/// The levels' horizons from `beginner` to `expert`, as far apart as the ladder puts them, and one step on at
/// either end.
constexpr std::array<Anchor, 8> kAnchors{
    {{1, 550}, {2, 800}, {3, 1050}, {4, 1300}, {6, 1600}, {10, 1900}, {20, 2200}, {42, 2500}}};
constexpr int kPointsAChoice = 15;
constexpr int kUsualChoices = 6;

int rating_of(int depth, int choices) {
  const int bounded = std::clamp(depth, kAnchors.front().depth, kAnchors.back().depth);
  std::size_t upper = 1;
  while (kAnchors.at(upper).depth < bounded) ++upper;
  const Anchor low = kAnchors.at(upper - 1);
  const Anchor high = kAnchors.at(upper);
  return low.rating + ((high.rating - low.rating) * (bounded - low.depth) / (high.depth - low.depth)) +
         (kPointsAChoice * (choices - kUsualChoices));
}

}  // namespace

int coach::horizon_of(const Answer& answer) {
  if (answer.score.outcome() != Outcome::draw) return answer.score.plies().value_or(0);
  int horizon = 0;
  for (const std::optional<Score>& score : answer.columns) {
    if (score && score->outcome() == Outcome::loss) horizon = std::max(horizon, score->plies().value_or(0));
  }
  return horizon;
}

std::optional<Answer> coach::score_columns(Oracle& oracle, const Board& board) {
  Query query;
  query.all_columns = true;
  std::optional<Answer> answer = oracle.analyse(board, query);
  return answer && answer->complete ? answer : std::nullopt;
}

std::optional<Puzzle> coach::puzzle_from(Oracle& oracle, const Game& game, const Answer& answer) {
  const Board& board = game.board();
  const int score = answer.score.lower();
  Puzzle puzzle{board.rules(), game.moves(), outcome_of(score), best_line(oracle, board, score), {}, {}};
  if (std::cmp_not_equal(puzzle.solution.size(), answer.score.plies().value_or(0))) return std::nullopt;
  const std::vector<Action> legal = board.legal_moves();
  for (const Action move : legal) {
    if (is_right(answer.columns[move].value().lower(), score)) puzzle.accepts.push_back(move);
  }
  const int depth =
      depth_to_find(board, puzzle.accepts).value_or(std::max(horizon_of(answer), kDefaultSightDepth + 1));
  puzzle.difficulty = difficulty_at(depth);
  puzzle.rating = rating_of(depth, static_cast<int>(legal.size() - puzzle.accepts.size()) + 1);
  puzzle.themes = themes_of(board, puzzle.goal, puzzle.solution);
  puzzle.text = render(message_of(puzzle));
  return puzzle;
}

std::optional<Puzzle> puzzle_at(Solver& solver, const Game& game, const Limits& limits) {
  require_no_variant(game.rules(), "puzzles");
  Solver::require_solvable(game.board());
  coach::Budget budget(limits);
  coach::Oracle oracle(solver, budget);
  const std::optional<Answer> answer = coach::score_columns(oracle, game.board());
  return answer ? coach::puzzle_from(oracle, game, *answer) : std::nullopt;
}

Difficulty difficulty_for(int rating) {
  int depth = 1;
  while (depth < kDefaultSightDepth + 1 &&
         2 * rating > rating_of(depth, kUsualChoices) + rating_of(depth + 1, kUsualChoices))
    ++depth;
  return difficulty_at(depth);
}

}  // namespace connect4
