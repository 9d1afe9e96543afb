#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "assessment.hpp"
#include "connect4/puzzle.hpp"
#include "connect4/sight.hpp"
#include "explain.hpp"
#include "sparring.hpp"
#include "words.hpp"

namespace connect4 {
namespace {

using namespace coach;

constexpr std::size_t kLongestPlayedOutWin = 11;  // six moves and five replies
constexpr int kMovesAskedOtherwise = 3;
constexpr std::size_t kRefutationPliesInText = 6;

// Whether the solver of the puzzle has another move to find in `next`. Empty if cut short.
std::optional<bool> goes_on(Prover& prover, const Puzzle& puzzle, const Board& next) {
  if (next.is_over()) return false;
  if (puzzle.goal == Outcome::win && puzzle.solution.size() <= kLongestPlayedOutWin) return true;
  const int moves_found = (next.ply() - static_cast<int>(puzzle.moves.size())) / 2;
  if (moves_found >= kMovesAskedOtherwise) return false;
  const std::optional<Keepers> keepers = find_keepers(prover, next);
  if (!keepers) return std::nullopt;
  return keepers->columns != next.legal_moves() &&
         difficulty_at(depth_to_find(next, keepers->columns)) <= puzzle.difficulty;
}

PuzzleFeedback refute(const Assessment& position, int column, std::vector<int> refutation) {
  PuzzleFeedback feedback;
  feedback.reason = explain_refutation(position, column, refutation);
  const bool loses = position.of(column).outcome == Outcome::loss;
  feedback.text = capitalised(name_columns({column})) + (loses ? " loses. " : " only draws. ");
  if (feedback.reason.is_specific()) {
    feedback.text += feedback.reason.text;
  } else if (!refutation.empty()) {
    const std::span<const int> shown(refutation.data(), std::min(refutation.size(), kRefutationPliesInText));
    feedback.text += "Best play goes " + name_moves(opponent(position.board.to_move()), shown) +
                     (shown.size() < refutation.size() ? " and so on" : "") +
                     (loses ? "; " + position.of(column).text + "." : ".");
  }
  feedback.refutation = std::move(refutation);
  return feedback;
}

// A full reason would spell out the moves that are still to be found.
Reason without_spoilers(const Reason& reason, int column, Outcome goal) {
  if (reason.motif == Motif::block) return reason;
  return {Motif::search,
          Relation::makes,
          goal == Outcome::win ? "It keeps the win." : "It holds the draw.",
          {},
          {},
          {column}};
}

}  // namespace

std::optional<PuzzleFeedback> try_puzzle_move(Solver& solver, const Puzzle& puzzle, const Board& board,
                                              int column, const Limits& limits) {
  Solver::require_support(board.rules());
  const Board next = board.after(column);
  Prover prover(solver, limits);
  const std::optional<Assessment> position = assess(prover, board);
  if (!position || !position->is_exact()) return std::nullopt;
  std::vector<int> line = line_after(prover, *position, column);
  if (prover.exhausted()) return std::nullopt;
  if (position->of(column).outcome < puzzle.goal) return refute(*position, column, std::move(line));

  PuzzleFeedback feedback;
  if (!line.empty()) feedback.reply = line.front();
  const std::optional<bool> more =
      feedback.reply ? goes_on(prover, puzzle, next.after(*feedback.reply)) : false;
  feedback.reason = explain_sound_move(prover, *position, column);
  if (!more || prover.exhausted()) return std::nullopt;
  feedback.status = *more ? PuzzleStatus::right : PuzzleStatus::solved;
  if (*more) feedback.reason = without_spoilers(feedback.reason, column, puzzle.goal);
  if (!*more) feedback.reply.reset();
  feedback.text = (*more ? "Right. " : "Solved. ") + feedback.reason.text;
  return feedback;
}

}  // namespace connect4
