#include <algorithm>
#include <cstddef>
#include <utility>

#include "assessment.hpp"
#include "bots/sight.hpp"
#include "connect4/puzzle.hpp"
#include "deepen.hpp"
#include "explain.hpp"
#include "puzzle/position.hpp"
#include "sparring.hpp"
#include "words.hpp"

namespace connect4 {
namespace {

using namespace coach;

constexpr std::size_t kLongestPlayedOutWin = 11;  // six moves and five replies
constexpr int kMovesAskedOtherwise = 3;
constexpr std::size_t kRefutationPliesInText = 6;

// Whether the solver of the puzzle has another move to find in `next`. Empty if cut short.
std::optional<bool> goes_on(Oracle& oracle, const Puzzle& puzzle, const Board& next) {
  if (next.is_over()) return false;
  if (puzzle.goal == Outcome::win && puzzle.solution.size() <= kLongestPlayedOutWin) return true;
  const int moves_found = (next.discs() - static_cast<int>(puzzle.moves.size())) / 2;
  if (moves_found >= kMovesAskedOtherwise) return false;
  const std::optional<SoundMoves> sound = find_sound_moves(oracle, next);
  if (!sound) return std::nullopt;
  return sound->columns != next.legal_moves() &&
         difficulty_at(depth_to_find(next, sound->columns)) <= puzzle.difficulty;
}

Message refutation_in_words(const Assessment& position, Action move, const std::vector<Action>& refutation) {
  if (refutation.empty()) return {};
  std::vector<Action> shown = refutation;
  shown.resize(std::min(shown.size(), kRefutationPliesInText));
  Message line = kBestPlayGoes({opponent(position.board.to_move()), shown});
  if (shown.size() < refutation.size()) line = kAndSoOn(line);
  const Value& value = position.of(move);
  return value.outcome == Outcome::loss ? kLineAndValue(line, message_of(value)) : kSentence(line);
}

PuzzleFeedback refute(Oracle& oracle, const Assessment& position, Action move,
                      std::vector<Action> refutation) {
  PuzzleFeedback feedback;
  feedback.reason = explain_refutation(position, move, refutation);
  feedback.plan = deepen_refutation(oracle, position, move, refutation, feedback.reason);
  const auto& verdict = position.of(move).outcome == Outcome::loss ? kColumnLoses : kColumnOnlyDraws;
  Message headline = position.value.outcome != Outcome::loss
                         ? verdict({move.column})
                         : kGivesInEarly({move.column}, position.of(move).winner_moves.value(),
                                         position.value.winner_moves.value());
  feedback.explanation = sentences(
      {std::move(headline), feedback.reason.is_specific() ? feedback.reason.message
                                                          : refutation_in_words(position, move, refutation)});
  feedback.text = render(message_of(feedback));
  feedback.refutation = std::move(refutation);
  return feedback;
}

/// Where a short win was missed, that matters more than a slow plan of the opponent's.
PuzzleFeedback about_missed_win(PuzzleFeedback feedback, const Assessment& position, Action move) {
  const bool is_slow = feedback.reason.motif == Motif::plan || feedback.reason.motif == Motif::hold;
  if (!is_slow || missed_quick_win(position, move).empty()) return feedback;
  feedback.reason =
      from_search(Relation::allows, kLetsWinSlip(position.value.winner_moves.value()), feedback.reason.line);
  feedback.explanation = sentences({first_sentence(feedback.explanation), feedback.reason.message});
  feedback.text = render(message_of(feedback));
  return feedback;
}

// A full reason would spell out the moves that are still to be found.
Reason without_spoilers(const Reason& reason, Action move, Outcome goal) {
  if (reason.motif == Motif::block) return reason;
  return from_search(Relation::makes,
                     (goal == Outcome::win    ? kKeepsWin
                      : goal == Outcome::draw ? kHoldsDraw
                                              : kHoldsOut)(),
                     {move});
}

// The puzzle promised a win in so many moves.
Message note_on_slower_win(const Assessment& position, Action move) {
  const Value& value = position.of(move);
  if (value.outcome != Outcome::win || position.is_best(move)) return {};
  return kSlowerWin(value.winner_moves.value(), position.value.winner_moves.value());
}

/// The feedback on a right move. With a `reply`, another move is asked for. Empty if cut short.
std::optional<PuzzleFeedback> praise(Oracle& oracle, const Assessment& position, Action move, Outcome goal,
                                     std::optional<Action> reply, Message note) {
  PuzzleFeedback feedback;
  feedback.status = reply ? PuzzleStatus::right : PuzzleStatus::solved;
  feedback.reply = reply;
  feedback.reason = explain_sound_move(oracle, position, move);
  if (reply) {
    feedback.reason = without_spoilers(feedback.reason, move, goal);
  } else {
    // What a puzzle of defence tests is the defence, and not the win that lies far behind it.
    Reason deeper = feedback.reason;
    feedback.plan = deepen_sound_move(oracle, position, move, deeper);
    if (feedback.reason.relation != Relation::stops) feedback.reason = std::move(deeper);
  }
  feedback.explanation = sentences({feedback.reason.message, std::move(note)});
  feedback.text = render(message_of(feedback));
  return oracle.budget().exhausted() ? std::nullopt : std::optional(std::move(feedback));
}

}  // namespace

Message message_of(const PuzzleFeedback& feedback) {
  if (feedback.status == PuzzleStatus::wrong) return feedback.explanation;
  return sentences({feedback.status == PuzzleStatus::right ? kRight() : kSolved(), feedback.explanation});
}

std::optional<PuzzleFeedback> try_puzzle_move(Solver& solver, const Puzzle& puzzle, const Board& board,
                                              Action move, const Limits& limits) {
  require_no_variant(board.rules(), "puzzles");
  Solver::require_support(board.rules());
  const Board next = board.after(move);
  Budget budget(limits);
  Oracle oracle(solver, budget);
  const std::optional<Assessment> position = assess(oracle, board);
  if (!position || !position->is_exact()) return std::nullopt;
  std::vector<Action> line = line_after(oracle, *position, move);
  if (oracle.budget().exhausted()) return std::nullopt;
  if (position->of(move).outcome < puzzle.goal) return refute(oracle, *position, move, std::move(line));

  const std::optional<bool> more = line.empty() ? false : goes_on(oracle, puzzle, next.after(line.front()));
  if (!more) return std::nullopt;
  return praise(oracle, *position, move, puzzle.goal, *more ? std::optional(line.front()) : std::nullopt,
                note_on_slower_win(*position, move));
}

std::optional<PuzzleFeedback> try_drill_move(Solver& solver, const Board& board, Action move,
                                             const Drill& drill, const Limits& limits) {
  require_no_variant(board.rules(), "puzzles");
  Solver::require_support(board.rules());
  const Board next = board.after(move);
  Budget budget(limits);
  Oracle oracle(solver, budget);
  const std::optional<Assessment> position = assess(oracle, board);
  if (!position || !position->is_exact()) return std::nullopt;
  std::vector<Action> line = line_after(oracle, *position, move);
  if (oracle.budget().exhausted()) return std::nullopt;
  if (!is_right(position->of(move).score.value(), position->value.score.value()))
    return about_missed_win(refute(oracle, *position, move, std::move(line)), *position, move);

  std::optional<Action> reply;
  if (drill.goes_on && !line.empty()) reply = drill.reply.value_or(line.front());
  if (reply && next.after(*reply).is_over()) reply.reset();
  return praise(oracle, *position, move, position->value.outcome, reply, {});
}

}  // namespace connect4
