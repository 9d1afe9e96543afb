#include "connect4/review.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "assessment.hpp"
#include "explain.hpp"
#include "verdict.hpp"
#include "words.hpp"

namespace connect4 {
namespace {

using namespace coach;

// Earlier positions are harder, so after this many failures in a row they get only a slight effort.
constexpr int kFailuresBeforeGivingUp = 2;

// Names the best columns where the reason speaks of another that has their outcome: the move itself, or the
// win that is easiest to explain.
std::string note_on_best_columns(const Assessment& position, const MoveReview& move) {
  const bool misses = move.reason.relation == Relation::misses;
  const bool is_due = misses ? is_error(move.verdict) && move.reason.motif != Motif::block &&
                                   !position.is_best(move.reason.line.front())
                             : move.verdict == Verdict::good;
  if (!is_due || !position.is_exact()) return "";
  const bool one = position.best.size() == 1;
  const std::string columns = std::string(" ").append(capitalised(name_columns(position.best)));
  if (move.before.outcome == Outcome::win) return columns + (one ? " wins" : " win") + " sooner.";
  return columns + (one ? " holds" : " hold") + " out longer.";
}

std::optional<MoveReview> review_one(Prover& prover, const Board& board, int column) {
  MoveReview move;
  move.ply = board.ply() + 1;
  move.player = board.to_move();
  move.cell = Board(board).drop(column);
  const std::optional<Assessment> position = assess(prover, board);
  if (!position) return std::nullopt;

  move.before = position->value;
  move.after = position->of(column);
  move.columns = position->columns;
  move.best = position->best;
  move.estimated = !move.before.score || move.after.estimated;
  move.verdict = judge(prover, *position, column);
  const std::vector<int> legal = board.legal_moves();
  move.counts_for_accuracy =
      move.verdict != Verdict::forced &&
      std::any_of(legal.begin(), legal.end(), [&](int other) { return would_be_error(*position, other); });

  if (is_error(move.verdict)) {
    move.punishment = line_after(prover, *position, column);
    move.reason = explain_error(prover, *position, column, move.punishment);
  } else {
    move.reason = explain_sound_move(prover, *position, column);
  }
  move.reason.text += note_on_best_columns(*position, move);
  return prover.stopped() ? std::nullopt : std::optional(std::move(move));
}

SideReview sum_up(const std::vector<MoveReview>& moves, Player player) {
  SideReview side;
  for (const MoveReview& move : moves) {
    if (move.player != player || !move.counts_for_accuracy) continue;
    ++side.counted_moves;
    side.inaccuracies += move.verdict == Verdict::inaccuracy ? 1 : 0;
    side.mistakes += move.verdict == Verdict::mistake ? 1 : 0;
    side.blunders += move.verdict == Verdict::blunder ? 1 : 0;
  }
  const int penalty = (30 * side.inaccuracies) + (65 * side.mistakes) + (100 * side.blunders);
  // The penalty is rounded up, so only a game without errors scores 100.
  if (side.counted_moves > 0) side.accuracy = 100 - ((penalty + side.counted_moves - 1) / side.counted_moves);
  return side;
}

std::string result_in_words(const Board& board) {
  if (const std::optional<Player> winner = board.winner()) {
    return "Player " + name(*winner) + " won on move " + std::to_string(board.ply()) + ".";
  }
  if (board.is_draw()) return "The game was drawn.";
  return board.ply() == 0 ? "No move has been played."
                          : "The game is unfinished after " + count_moves(board.ply()) + ".";
}

std::string turning_point_in_words(const MoveReview& move) {
  const auto standing = [](const Value& value) -> std::string {
    if (!value.estimated) return "a " + std::string(to_string(value.outcome));
    if (value.outcome == Outcome::draw) return "an even-looking game";
    return value.outcome == Outcome::win ? "a promising game" : "a poor-looking game";
  };
  return " The turning point was move " + std::to_string(move.ply) + ", where " + name(move.player) +
         " played " + name_columns({move.cell.column}) + " and turned " + standing(move.before) + " into " +
         standing(move.after) + ".";
}

std::string summarise(const Review& review, const Board& last) {
  std::string text = result_in_words(last);
  if (review.turning_point) {
    text += turning_point_in_words(review.moves[static_cast<std::size_t>(*review.turning_point) - 1]);
  } else if (!review.moves.empty()) {
    text += review.estimated ? " No move was seen to change the outcome." : " No move changed the outcome.";
  }
  if (!review.estimated) return text;
  const auto guesses = std::count_if(review.moves.begin(), review.moves.end(),
                                     [](const MoveReview& move) { return move.estimated; });
  return text +
         (Solver::supports(last.rules()) ? " Some positions were too costly" : " The board is too large") +
         " to solve, so the coach is estimating on " + count_moves(static_cast<int>(guesses)) + ".";
}

int advantage_of_x(const Value& value) {
  return value.player == Player::x ? value.advantage : -value.advantage;
}

}  // namespace

std::optional<MoveReview> review_move(Solver& solver, const Board& board, int column, const Limits& limits) {
  Prover prover(solver, limits);
  prover.allow(board);
  return review_one(prover, board, column);
}

std::optional<Review> review(Solver& solver, const Game& game, const Limits& limits,
                             const std::function<void(const MoveReview&)>& on_move) {
  Prover prover(solver, limits);
  Review result;
  result.moves.resize(game.history().size());
  int failures = 0;
  for (std::size_t index = result.moves.size(); index-- > 0;) {
    prover.allow(game.board_at(index),
                 failures < kFailuresBeforeGivingUp ? Prover::Effort::full : Prover::Effort::slight);
    std::optional<MoveReview> move =
        review_one(prover, game.board_at(index), game.history()[index].cell.column);
    if (!move) return std::nullopt;
    const bool proved = std::all_of(move->columns.begin(), move->columns.end(),
                                    [](const std::optional<Value>& value) { return !value || value->score; });
    if (failures < kFailuresBeforeGivingUp) failures = proved ? 0 : failures + 1;
    if (on_move) on_move(*move);
    result.moves[index] = std::move(*move);
  }

  for (const MoveReview& move : result.moves) {
    if (move.ply == 1) result.graph.push_back(advantage_of_x(move.before));
    result.graph.push_back(advantage_of_x(move.after));
    if (worsens_outcome(move.before, move.after)) result.turning_point = move.ply;
    result.estimated = result.estimated || move.estimated;
  }
  result.x = sum_up(result.moves, Player::x);
  result.o = sum_up(result.moves, Player::o);
  result.summary = summarise(result, game.board());
  return result;
}

}  // namespace connect4
