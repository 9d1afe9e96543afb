#include "drill.hpp"

#include <algorithm>
#include <utility>

#include "connect4/bots.hpp"
#include "learn/openings.hpp"
#include "phrases.hpp"

namespace connect4 {
namespace {

using namespace learn;

constexpr int kFewestOpeningMoves = 5;
constexpr int kMovesBeyondLine = 3;
constexpr int kLongestWinPlayedOut = 4;

/// The same board always gets the same numbers, on every platform, so a try that is repeated is answered
/// alike.
Random random_for(const Activity& activity, const Board& board) {
  Random random(activity.seed);
  for (int column = 0; column < board.rules().width(); ++column)
    random = Random(random.next() + static_cast<std::uint64_t>(board.height(column)));
  return random;
}

void add_note(PuzzleFeedback& feedback, Message note) {
  feedback.explanation = sentences({std::move(feedback.explanation), std::move(note)});
  feedback.text = render(message_of(feedback));
}

/// What the learner is told of the position that is now to be played. Empty if cut short.
std::optional<Message> help_for(Solver& solver, const Card& card, const Board& board, PuzzleStatus status,
                                const Limits& limits) {
  const bool is_lesson = card.activity.kind == Activity::Kind::lesson;
  const Help help = is_lesson ? step_of(card.activity).help.value_or(Help::none) : Help::none;
  const bool corrects = card.activity.kind == Activity::Kind::opening && status == PuzzleStatus::wrong;
  if (status == PuzzleStatus::solved || (help == Help::none && !corrects)) return Message();
  Query query;
  query.all_columns = true;
  query.precision = corrects ? Precision::exact : Precision::outcome;
  const Answer answer = solver.analyse(board, query, limits);
  if (!answer.complete) return std::nullopt;
  if (corrects) return kTheseAreRight({answer.best});
  return help == Help::columns ? kTheseWin({answer.best}) : kSoManyWin(std::ssize(answer.best));
}

Drill drill_after(Solver& solver, const Card& card, const Board& next, const Limits& limits) {
  const Activity& activity = card.activity;
  const int moves_played = (next.discs() - static_cast<int>(card.puzzle.moves.size()) + 1) / 2;
  if (next.is_over()) return {};
  if (card.is_repeat) return {moves_played < moves_asked_again(card.puzzle)};
  if (activity.kind == Activity::Kind::opening)
    return {moves_played < moves_asked_in(activity), likely_reply(solver, activity, next, limits)};
  const LessonStep& step = step_of(activity);
  if (!step.help) return {moves_played < step.moves_asked};
  Random random = random_for(activity, next);
  return {true, choose_move(next, Level::perfect, solver, random, limits).move};
}

/// In a named line x always keeps its win, but o does not always hold out longest.
bool keeps_to_named_line(const Card& card, const Board& board, Action move) {
  if (card.is_repeat || card.activity.kind != Activity::Kind::opening) return false;
  const auto keeps_to = [&](std::span<const Action> line) {
    const std::vector<Action> columns = moves_along(board, line);
    return std::find(columns.begin(), columns.end(), move) != columns.end();
  };
  return keeps_to(card.activity.line) &&
         std::any_of(named_openings().begin(), named_openings().end(),
                     [&](const NamedOpening& opening) { return keeps_to(opening.moves); });
}

}  // namespace

int learn::moves_asked_in(const Activity& activity) {
  return std::max(kFewestOpeningMoves, (static_cast<int>(activity.line.size()) / 2) + kMovesBeyondLine);
}

int learn::moves_asked_again(const Puzzle& puzzle) {
  const bool is_short = puzzle.goal == Outcome::win && std::ssize(puzzle.solution) < 2 * kLongestWinPlayedOut;
  return is_short ? kLongestWinPlayedOut : 1;
}

Action learn::likely_reply(Solver& solver, const Activity& activity, const Board& board,
                           const Limits& limits) {
  if (const std::vector<Action> chosen = moves_along(board, activity.line); !chosen.empty())
    return chosen.front();
  // The named openings are what practised players choose, and the middle levels err as club players do.
  std::vector<Action> named;
  for (const NamedOpening& opening : named_openings()) {
    for (const Action move : moves_along(board, opening.moves)) named.push_back(move);
  }
  Random random = random_for(activity, board);
  if (!named.empty() && random.below(3) > 0) return random.pick(named);
  const Level level = random.pick(std::vector{Level::medium, Level::hard, Level::expert});
  return choose_move(board, level, solver, random, limits).move;
}

std::optional<PuzzleFeedback> try_card_move(Solver& solver, const Card& card, const Board& board, Action move,
                                            const Limits& limits) {
  const Activity::Kind kind = card.activity.kind;
  if (!card.is_repeat && (kind == Activity::Kind::puzzles || kind == Activity::Kind::rated))
    return try_puzzle_move(solver, card.puzzle, board, move, limits);

  const Board next = board.after(move);
  const Drill drill = drill_after(solver, card, next, limits);
  std::optional<PuzzleFeedback> feedback = try_drill_move(solver, board, move, drill, limits);
  if (!feedback) return std::nullopt;
  if (feedback->status == PuzzleStatus::wrong && keeps_to_named_line(card, board, move)) {
    feedback = PuzzleFeedback();
    feedback->status = PuzzleStatus::right;
    feedback->reply = drill.reply;
    add_note(*feedback, kKeepsToLine({{move}}));
  }
  std::optional<Message> help = help_for(solver, card, feedback->reply ? next.after(*feedback->reply) : board,
                                         feedback->status, limits);
  if (!help) return std::nullopt;
  add_note(*feedback, std::move(*help));
  return feedback;
}

}  // namespace connect4
