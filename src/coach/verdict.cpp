#include "verdict.hpp"

#include <algorithm>

#include "bots/sight.hpp"
#include "threats.hpp"

namespace connect4::coach {
namespace {

// A game that ends within so many of the winner's moves is in plain sight, or within a little thought.
constexpr int kPlainSight = 2;
constexpr int kShortGame = 3;
// A move that keeps the outcome is an error only if it changes a short game's length by this many moves.
constexpr int kLeastMovesThrownAway = 3;

// Two guesses on either side of a threshold are no evidence of an error.
constexpr int kLeastEstimatedDrop = 15;

bool needlessly_loses_at_once(const Board& board, Action move) {
  return loses_at_once(board, move) && !safe_moves(board).empty();
}

bool ends_within(const Value& value, Outcome outcome, int moves) {
  return value.outcome == outcome && value.winner_moves && *value.winner_moves <= moves;
}

bool is_in_plain_sight(const Value& before, const Value& after) {
  return ends_within(before, Outcome::win, kPlainSight) || ends_within(after, Outcome::loss, kPlainSight);
}

/// It passes up a short win for a long one, or turns a long loss into a short one.
bool wastes_moves(const Value& before, const Value& after) {
  if (before.outcome != after.outcome || !before.winner_moves || !after.winner_moves) return false;
  const auto [shorter, longer] = std::minmax(*before.winner_moves, *after.winner_moves);
  return shorter <= kShortGame && longer - shorter >= kLeastMovesThrownAway;
}

std::optional<Verdict> error_in(const Assessment& position, Action move) {
  const Value& before = position.value;
  const Value& after = position.of(move);
  if (needlessly_loses_at_once(position.board, move)) return Verdict::blunder;
  if (position.is_best(move) && after.estimated) return std::nullopt;
  // However poor a position looks, a move that is proved to lose gives up the chances that it had.
  const bool gives_up_chances = before.estimated && !after.estimated && after.outcome == Outcome::loss;
  if (worsens_outcome(before, after) || gives_up_chances) {
    const bool loses_all = before.outcome == Outcome::win && after.outcome == Outcome::loss;
    if (loses_all || is_in_plain_sight(before, after)) return Verdict::blunder;
    return before.estimated && after.estimated ? Verdict::inaccuracy : Verdict::mistake;
  }
  return wastes_moves(before, after) ? std::optional(Verdict::inaccuracy) : std::nullopt;
}

}  // namespace

bool worsens_outcome(const Value& before, const Value& after) {
  if (after.outcome >= before.outcome) return false;
  return !(before.estimated || after.estimated) || before.advantage - after.advantage >= kLeastEstimatedDrop;
}

std::optional<int> depth_of_error(Oracle& oracle, const Assessment& position, Action move,
                                  std::uint64_t nodes) {
  const Board& board = position.board;
  if (!position.is_exact()) {
    Limits limits = oracle.budget().unbudgeted();
    limits.nodes = nodes;
    return depth_to_reject(board, move, kDefaultSightDepth, limits);
  }
  // A search rejects the move as soon as it sees the win that was there, or the loss that follows.
  std::optional<int> depth;
  if (position.value.outcome == Outcome::win) depth = Score(board, position.value.score.value()).plies();
  if (position.of(move).outcome != Outcome::loss) return depth;
  const int to_loss = Score(board, position.of(move).score.value()).plies().value();
  return std::min(depth.value_or(to_loss), to_loss);
}

int penalty_of(const Assessment& position, Action move) {
  const std::optional<Verdict> error = error_in(position, move);
  if (!error) return 0;
  const int penalty = error == Verdict::inaccuracy ? 1 : error == Verdict::mistake ? 2 : 3;
  return is_in_plain_sight(position.value, position.of(move)) ? 2 * penalty : penalty;
}

Verdict judge(const Assessment& position, Action move) {
  if (const std::optional<Verdict> error = error_in(position, move)) return *error;
  const Board& board = position.board;
  const std::vector<Action> safe = safe_moves(board);
  const bool no_choice = board.legal_moves().size() == 1 || (safe.size() <= 1 && !board.wins_by(move));
  return no_choice ? Verdict::forced : position.is_best(move) ? Verdict::best : Verdict::good;
}

}  // namespace connect4::coach
