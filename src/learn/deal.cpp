#include <algorithm>
#include <utility>

#include "connect4/error.hpp"
#include "connect4/notation.hpp"
#include "connect4/practice.hpp"
#include "connect4/random.hpp"
#include "drill.hpp"
#include "learn/openings.hpp"
#include "phrases.hpp"

namespace connect4 {
namespace {

using namespace learn;
using EventKind = LearningEvent::Kind;

/// How far from the learner's rating a puzzle is sought, for variety.
constexpr int kRatingSpread = 200;
/// One rated puzzle in so many comes from a sparse board.
constexpr int kSparseEvery = 4;
/// Harder ones are so rare there that the search would keep the learner waiting.
constexpr Difficulty kHardestSparse = Difficulty::medium;

/// Seeds stay short enough for a link, and exact as JSON numbers.
Activity with_next_seed(Activity activity) {
  activity.seed = Random(activity.seed).next() >> 32;
  return activity;
}

/// The number of moves to a win that is not played out would only frighten.
bool is_distant(const Puzzle& puzzle, int moves_asked) {
  return puzzle.goal == Outcome::win && std::ssize(puzzle.solution) > 2L * moves_asked;
}

Card card_to_look_at(std::string title, Message text, std::vector<Action> moves) {
  Card card{{}, std::move(title), {}, std::move(text), {}, false};
  card.puzzle.moves = std::move(moves);
  return card;
}

Activity step_after(const Lesson& lesson, std::size_t step) {
  if (step + 1 < lesson.steps.size())
    return {.kind = Activity::Kind::lesson, .lesson = std::string(lesson.id), .step = step + 1};
  const auto later = lessons().subspan(static_cast<std::size_t>(&lesson - lessons().data()) + 1);
  if (later.empty()) return {};
  return {.kind = Activity::Kind::lesson, .lesson = std::string(later.front().id), .step = 0};
}

class Dealer {
 public:
  Dealer(Solver& solver, const Learner& learner, Moment now, const Limits& limits)
      : solver_(solver), learner_(learner), now_(now), limits_(limits) {}

  std::optional<Card> deal(const Activity& activity) {
    if (activity.kind == Activity::Kind::lesson) return lesson_card(activity);
    std::optional<Card> card = series_card(activity);
    if (!card) return std::nullopt;
    card->activity = activity;
    card->next = with_next_seed(activity);
    if (!card->asks) card->next.kind = Activity::Kind::rated;
    return card;
  }

 private:
  std::optional<Card> series_card(const Activity& activity) {
    for (const Learner::Repeat& repeat : learner_.due(now_)) {
      if (!comes_back_in(activity, repeat)) continue;
      std::optional<Puzzle> puzzle = puzzle_at(solver_, parse_game(repeat.moves), limits_);
      return puzzle ? std::optional(card_of(std::move(*puzzle), repeat.cause)) : std::nullopt;
    }
    if (activity.kind == Activity::Kind::opening) return opening_card(activity);
    if (activity.kind == Activity::Kind::repeats) {
      const auto waiting = static_cast<long long>(learner_.repeats());
      return card_to_look_at("Missed positions", waiting == 0 ? kNothingMissed() : kNothingDue(waiting), {});
    }
    std::optional<Puzzle> puzzle =
        activity.kind == Activity::Kind::rated
            ? rated_puzzle(activity)
            : PuzzleMaker({{}, activity.seed, activity.difficulty, {}, activity.theme})
                  .next(solver_, limits_);
    return puzzle ? std::optional(card_of(std::move(*puzzle))) : std::nullopt;
  }

  static bool comes_back_in(const Activity& activity, const Learner::Repeat& repeat) {
    if (activity.kind == Activity::Kind::rated) return !activity.theme && repeat.cause == EventKind::missed;
    if (activity.kind != Activity::Kind::opening) return activity.kind == Activity::Kind::repeats;
    return repeat.cause == EventKind::slip && parse_position(repeat.moves).board.to_move() == activity.side;
  }

  std::optional<Puzzle> rated_puzzle(const Activity& activity) {
    Random random(activity.seed);
    Difficulty difficulty =
        difficulty_for(learner_.rating() - kRatingSpread + random.below(2 * kRatingSpread));
    std::optional<Theme> theme = activity.theme;
    if (!theme && random.below(kSparseEvery) == 0 && difficulty <= kHardestSparse) theme = Theme::opening;
    if (theme)
      difficulty = std::clamp(difficulty, difficulties_of(*theme).first, difficulties_of(*theme).second);
    try {
      return untried_puzzle({{}, random.next(), difficulty, {}, theme});
    } catch (const Unsupported&) {
      // A theme can be so rare at one difficulty that the maker gives up.
      return untried_puzzle(
          {{}, random.next(), activity.theme ? std::nullopt : std::optional(difficulty), {}, activity.theme});
    }
  }

  std::optional<Puzzle> untried_puzzle(const PuzzleOptions& options) {
    PuzzleMaker maker(options);
    std::optional<Puzzle> puzzle = maker.next(solver_, limits_);
    while (puzzle && learner_.has_tried(format_moves(puzzle->moves))) puzzle = maker.next(solver_, limits_);
    return puzzle;
  }

  std::optional<Card> opening_card(const Activity& activity) {
    const Board last(Rules(), activity.line);
    require_unfinished(last);
    Game game;
    if (activity.side == Player::o) game.play(likely_reply(solver_, activity, game.board(), limits_));
    std::optional<Puzzle> puzzle = puzzle_at(solver_, game, limits_);
    if (!puzzle) return std::nullopt;
    return Card{
        {},
        "Opening trainer" + (opening_name(last) ? ": " + std::string(opening_name(last).value()) : ""),
        kDrillOpening(activity.side, moves_asked_in(activity)),
        activity.line.empty() ? Message() : kAlongLine({Player::x, activity.line}),
        std::move(*puzzle)};
  }

  std::optional<Card> lesson_card(Activity activity) {
    const Lesson& lesson = lesson_named(activity.lesson);
    activity.lesson = lesson.id;
    const std::size_t place = activity.step.value_or(learner_.next_step(lesson).value_or(0));
    activity.step = place;
    const LessonStep& step = step_of(activity);
    Card card = card_to_look_at(std::string(lesson.title) + ", " + std::to_string(place + 1) + " of " +
                                    std::to_string(lesson.steps.size()),
                                verbatim(std::string(step.text)), step.moves);
    card.next = step_after(lesson, place);
    card.next.seed = activity.seed;
    card.activity = std::move(activity);
    card.line = step.line;
    for (const Threat& threat : step.threats) card.marked.push_back(threat.cell);
    if (!step.asks()) return card;

    std::optional<Puzzle> puzzle = puzzle_at(solver_, Game(Rules(), step.moves), limits_);
    if (!puzzle) return std::nullopt;
    card.asks = true;
    card.task = step.help || is_distant(*puzzle, step.moves_asked) ? kToPlay(puzzle->board().to_move())
                                                                   : message_of(*puzzle);
    card.puzzle = std::move(*puzzle);
    return card;
  }

  Solver& solver_;
  const Learner& learner_;
  Moment now_;
  const Limits& limits_;
};

}  // namespace

Card card_of(Puzzle puzzle) {
  Message task = message_of(puzzle);
  return {{.kind = Activity::Kind::puzzles}, {}, std::move(task), {}, std::move(puzzle)};
}

Card card_of(Puzzle puzzle, EventKind cause) {
  const auto& story = cause == EventKind::error  ? kErredHere
                      : cause == EventKind::slip ? kSlippedHere
                                                 : kMissedBefore;
  Message task = is_distant(puzzle, moves_asked_again(puzzle)) ? kKeepTheWin(puzzle.board().to_move())
                                                               : message_of(puzzle);
  return {{.kind = Activity::Kind::repeats},
          "Once more",
          std::move(task),
          story(),
          std::move(puzzle),
          true,
          true};
}

std::optional<Card> deal(Solver& solver, const Activity& activity, const Learner& learner, Moment now,
                         const Limits& limits) {
  return Dealer(solver, learner, now, limits).deal(activity);
}

}  // namespace connect4
