#include "connect4/review.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "assessment.hpp"
#include "deepen.hpp"
#include "explain.hpp"
#include "verdict.hpp"
#include "words.hpp"

namespace connect4 {
namespace {

using namespace coach;

// Earlier positions are harder, so after this many failures in a row they get only a slight effort.
constexpr int kFailuresBeforeGivingUp = 2;

// For a move that keeps the outcome, but not the best score.
Message note_on_best_columns(const Assessment& position, const MoveReview& move) {
  if (move.verdict != Verdict::good || !position.is_exact() || move.reason.relation == Relation::misses)
    return {};
  if (Message quick_win = missed_quick_win(position, move.action()); !quick_win.empty()) return quick_win;
  return (move.before.outcome == Outcome::win ? kWinSooner : kHoldOutLonger)({position.best});
}

std::optional<MoveReview> review_one(Oracle& oracle, const Board& board, Action action, int ply) {
  MoveReview move;
  move.ply = ply;
  move.player = board.to_move();
  move.cell = Board(board).play(action);
  move.kind = action.kind;
  const std::optional<Assessment> position = assess(oracle, board);
  if (!position) return std::nullopt;

  move.before = position->value;
  move.after = position->of(action);
  move.columns = position->columns;
  move.best = position->best;
  move.estimated = !move.before.score || move.after.estimated;
  move.keeps = position->keeps();
  move.verdict = judge(*position, action);
  const std::vector<Action> legal = board.legal_moves();
  for (const Action other : legal) move.penalty_by_chance += penalty_of(*position, other);
  move.penalty_by_chance /= static_cast<double>(legal.size());
  move.penalty = penalty_of(*position, action);
  move.counts_for_accuracy = move.verdict != Verdict::forced && move.penalty_by_chance > 0;

  if (is_error(move.verdict)) {
    move.depth = depth_of_error(oracle, *position, action);
    move.punishment = line_after(oracle, *position, action);
    move.reason = explain_error(*position, action, move.punishment);
    move.awaits_plan = board.rules().variant() == Variant::standard && !move.after.estimated &&
                       move.after.outcome < move.before.outcome;
  } else {
    move.reason = explain_sound_move(oracle, *position, action);
    append(move.reason, note_on_best_columns(*position, move));
  }
  return oracle.budget().stopped() ? std::nullopt : std::optional(std::move(move));
}

// Returns false, and changes nothing, if the request is stopped.
bool add_plan(Oracle& oracle, const Board& board, MoveReview& move) {
  if (!move.awaits_plan) return true;
  allow_proof(oracle, board);
  MoveReview deeper = move;
  deeper.plan = deepen_error(oracle, {board, move.columns, move.best, move.before}, move.action(),
                             move.punishment, deeper.reason);
  deeper.awaits_plan = false;
  if (oracle.budget().stopped()) return false;
  move = std::move(deeper);
  return true;
}

bool add_plans(Oracle& oracle, const Game& game, Review& review, const OnMoveReviewed& on_plan) {
  for (std::size_t index = review.moves.size(); index-- > 0;) {
    MoveReview& move = review.moves[index];
    if (!move.awaits_plan) continue;
    if (!add_plan(oracle, game.board_at(index), move)) return false;
    if (on_plan) on_plan(move);
  }
  return true;
}

SideReview sum_up(const std::vector<MoveReview>& moves, Player player) {
  SideReview side;
  int penalty = 0;
  double penalty_by_chance = 0;
  for (const MoveReview& move : moves) {
    if (move.player != player || !move.counts_for_accuracy) continue;
    ++side.counted_moves;
    side.inaccuracies += move.verdict == Verdict::inaccuracy ? 1 : 0;
    side.mistakes += move.verdict == Verdict::mistake ? 1 : 0;
    side.blunders += move.verdict == Verdict::blunder ? 1 : 0;
    penalty += move.penalty;
    penalty_by_chance += move.penalty_by_chance;
  }
  // Rounded down, so only a game without errors scores 100.
  if (side.counted_moves > 0)
    side.accuracy = std::max(0, static_cast<int>(100 - (100 * penalty / penalty_by_chance)));
  return side;
}

Message result_in_words(const Game& game) {
  const std::optional<Result> result = game.result();
  if (!result) return game.ply() == 0 ? kNoMoves() : kUnfinished(game.ply());
  return result->winner ? kWonOnMove(*result->winner, game.ply()) : kWasDrawn();
}

Message standing_in_words(const Value& value) {
  if (value.outcome == Outcome::draw) return value.estimated ? kEvenGame() : kDraw();
  if (value.outcome == Outcome::win) return value.estimated ? kPromisingGame() : kAWin();
  return value.estimated ? kPoorGame() : kALoss();
}

Message turning_point_in_words(const Review& review) {
  if (review.moves.empty()) return {};
  if (!review.turning_point) return review.estimated ? kNoTurningPointSeen() : kNoTurningPoint();
  const MoveReview& move = review.moves[static_cast<std::size_t>(*review.turning_point) - 1];
  return kTurningPoint(move.ply, move.player, deed_of(move.action()), standing_in_words(move.before),
                       standing_in_words(move.after));
}

int advantage_of_x(const Value& value) {
  return value.player == Player::x ? value.advantage : -value.advantage;
}

std::optional<Review> find_verdicts(Oracle& oracle, const Game& game, const OnMoveReviewed& on_move) {
  Review result;
  result.moves.resize(game.history().size());
  int failures = 0;
  for (std::size_t index = result.moves.size(); index-- > 0;) {
    allow_proof(oracle, game.board_at(index),
                failures < kFailuresBeforeGivingUp ? Effort::full : Effort::slight);
    std::optional<MoveReview> move =
        review_one(oracle, game.board_at(index), game.history()[index].action(), static_cast<int>(index) + 1);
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
  result.summary = render(summary_of(result, game));
  return result;
}

}  // namespace

Message summary_of(const Review& review, const Game& game) {
  const auto guesses = std::count_if(review.moves.begin(), review.moves.end(),
                                     [](const MoveReview& move) { return move.estimated; });
  const auto& excuse = Solver::supports(game.rules()) ? kTooCostly : kTooLarge;
  return sentences({result_in_words(game), turning_point_in_words(review),
                    guesses > 0 ? excuse(guesses) : Message(),
                    game.rules().variant() == Variant::standard ? Message() : kNoPlansHere()});
}

int key_ply(const Review& review, const Game& game) {
  if (review.turning_point) return *review.turning_point;
  const std::optional<Result> result = game.result();
  const MoveReview* key = nullptr;
  for (const MoveReview& move : review.moves) {
    if (!result || result->outcome_for(move.player) != Outcome::loss) continue;
    if (key == nullptr || is_error(move.verdict) || !is_error(key->verdict)) key = &move;
  }
  return key != nullptr ? key->ply : game.ply();
}

std::optional<MoveReview> review_move(Solver& solver, const Board& board, Action action,
                                      const Limits& limits) {
  Budget budget(limits);
  Oracle oracle(solver, budget);
  allow_proof(oracle, board);
  std::optional<MoveReview> move = review_one(oracle, board, action, board.moves_played() + 1);
  return move && add_plan(oracle, board, *move) ? move : std::nullopt;
}

std::optional<Review> review_verdicts(Solver& solver, const Game& game, const Limits& limits,
                                      const OnMoveReviewed& on_move) {
  Budget budget(limits);
  Oracle oracle(solver, budget);
  return find_verdicts(oracle, game, on_move);
}

bool add_plans(Solver& solver, const Game& game, Review& review, const Limits& limits,
               const OnMoveReviewed& on_plan) {
  Budget budget(limits);
  Oracle oracle(solver, budget);
  return add_plans(oracle, game, review, on_plan);
}

std::optional<Review> review(Solver& solver, const Game& game, const Limits& limits,
                             const OnMoveReviewed& on_move) {
  Budget budget(limits);
  Oracle oracle(solver, budget);
  std::optional<Review> result = find_verdicts(oracle, game, on_move);
  return result && add_plans(oracle, game, *result, {}) ? result : std::nullopt;
}

}  // namespace connect4
