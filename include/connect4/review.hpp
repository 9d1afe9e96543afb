#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/coach.hpp"
#include "connect4/game.hpp"
#include "connect4/plan.hpp"

namespace connect4 {

/// The last three are errors, graded by what the move lost.
enum class Verdict : std::uint8_t {
  forced,      ///< no other move is legal, or every other loses at once
  best,        ///< no move scores more
  good,        ///< keeps the outcome, though another move wins sooner or holds out longer
  inaccuracy,  ///< passes up a short win for a long one, or turns a long loss into a short one
  mistake,     ///< turns a win into a draw, or a draw into a loss
  blunder,     ///< does that in plain sight, turns a win into a loss, or needlessly lets the opponent win at
               ///< once
};

/// The enumerator's name.
std::string_view to_string(Verdict verdict);
constexpr bool is_error(Verdict verdict) { return verdict >= Verdict::inaccuracy; }

struct MoveReview {
  /// 1 for the first move of the game.
  int ply = 0;
  Player player = Player::x;
  Cell cell;
  /// For the mover: the value of the best move, and of the move that was played.
  Value before;
  Value after;
  ColumnValues columns;
  /// The columns with the top score.
  std::vector<Action> best;
  Verdict verdict = Verdict::best;
  Reason reason;
  /// After an error: best play from the opponent's reply on, as far as it was proved.
  std::vector<Action> punishment;
  /// True if the verdict or the list of best columns rests on an estimate.
  bool estimated = false;
  /// False for a forced move, and where no move would have been an error.
  bool counts_for_accuracy = false;
  /// What the move costs in accuracy, and what a random one would on average.
  int penalty = 0;
  double penalty_by_chance = 0;
  /// Every column that keeps the outcome.
  std::vector<Action> keeps = {};
  /// For an error: how many discs ahead one must look to see it, if that is known.
  std::optional<int> depth = {};
  /// Where the move turns a win or a draw into a loss: how the opponent wins the position after it.
  std::optional<Plan> plan = {};
  /// True until `add_plans` has given the move its plan, or the account of a draw, and its whole reason.
  bool awaits_plan = false;
  Action::Kind kind = Action::Kind::drop;

  Action action() const { return {kind, cell.column}; }
  /// The columns to show as better: those that keep an outcome that the move gave up, or else the best.
  const std::vector<Action>& better() const {
    return after.outcome < before.outcome && !estimated ? keeps : best;
  }

  friend bool operator==(const MoveReview&, const MoveReview&) = default;
};

struct SideReview {
  /// 100 without an error, and 0 for errors as bad as random moves; empty if none of the side's moves counts.
  std::optional<int> accuracy;
  int counted_moves = 0;
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;

  friend bool operator==(const SideReview&, const SideReview&) = default;
};

struct Review {
  std::vector<MoveReview> moves;
  /// The last ply that changed the outcome.
  std::optional<int> turning_point;
  /// x's `Value::advantage` before the first move and after each move; empty for a game without moves.
  std::vector<int> graph;
  SideReview x;
  SideReview o;
  /// True if any move's verdict rests on an estimate.
  bool estimated = false;
  /// The result and the turning point in a few sentences, which also say if the coach is estimating.
  std::string summary;

  const SideReview& side(Player player) const { return player == Player::x ? x : o; }

  friend bool operator==(const Review&, const Review&) = default;
};

/// What `summary` says, as data.
Message summary_of(const Review& review, const Game& game);
/// The move to show first: the turning point, or else the loser's last error or last move, or else the last
/// move. 0 for a game without moves.
int key_ply(const Review& review, const Game& game);

using OnMoveReviewed = std::function<void(const MoveReview&)>;

/// Reviews the history of a game, finished or not; coach.hpp says how the limits apply. Without any, a game
/// under other rules than the standard ones gets a budget of nodes that lasts under three seconds. A move's
/// `after` and the next one's `before` are one value, seen from the two sides. `on_move`, if given, is called
/// as each verdict is found. The last move comes first, since its proofs speed up the earlier ones.
std::optional<Review> review(Solver& solver, const Game& game, const Limits& limits = {},
                             const OnMoveReviewed& on_move = {});

/// The two halves of `review`, for a front end that shows the verdicts first and the plans as they come.
/// With `on_draft`, a review that has to estimate is handed over early, and again as proofs replace its
/// estimates: until the limits are spent, or without any for about half a minute.
std::optional<Review> review_verdicts(Solver& solver, const Game& game, const Limits& limits = {},
                                      const OnMoveReviewed& on_move = {},
                                      const std::function<void(const Review&)>& on_draft = {});
/// Returns false if it was stopped; it can then be called again.
bool add_plans(Solver& solver, const Game& game, Review& review, const Limits& limits = {},
               const OnMoveReviewed& on_plan = {});

/// Reviews one move, as for "try that move again". Throws IllegalMove.
std::optional<MoveReview> review_move(Solver& solver, const Board& board, Action move,
                                      const Limits& limits = {});

}  // namespace connect4
