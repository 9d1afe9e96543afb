#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/learner.hpp"
#include "connect4/puzzle_attempt.hpp"

// Lessons, puzzles, repeats and the opening trainer share one flow: `deal` a card, play it through a
// CardAttempt with `try_card_move`, store the attempt's events, and deal the card's `next`.
namespace connect4 {

/// What to deal, on the standard board.
struct Activity {
  enum class Kind : std::uint8_t {
    puzzles,  ///< the first puzzle of `seed`, `difficulty` and `theme`
    rated,    ///< a puzzle at the learner's rating, of `theme`; or a missed one that is due
    repeats,  ///< a position that is due
    lesson,   ///< `step` of `lesson`, or else the first that is not done
    opening,  ///< `side` along `line`; or a position that was missed there
  };

  Kind kind = Kind::rated;
  std::uint64_t seed = 0;
  std::optional<Difficulty> difficulty = {};
  std::optional<Theme> theme = {};
  std::string lesson = {};
  /// From 0.
  std::optional<std::size_t> step = {};
  std::vector<Action> line = {};
  Player side = Player::x;
};

/// The enumerator's name.
std::string_view to_string(Activity::Kind kind);
std::optional<Activity::Kind> parse_activity_kind(std::string_view name);

/// The step that a lesson's activity names, or else its first. Throws InvalidInput.
const LessonStep& step_of(const Activity& activity);

struct Card {
  /// What deals this card again.
  Activity activity;
  std::string title;
  /// What to do, and then what to know.
  Message task;
  Message text;
  /// Of a card that asks for nothing, only the moves count.
  Puzzle puzzle;
  bool asks = true;
  bool is_repeat = false;
  /// For a card to look at: threats to point out, and a line of play.
  std::vector<Cell> marked = {};
  std::vector<Action> line = {};
  Activity next = {};
};

/// A puzzle of a PuzzleMaker's, under any rules.
Card card_of(Puzzle puzzle);
/// A position from `puzzle_at` that the learner got wrong.
Card card_of(Puzzle puzzle, LearningEvent::Kind cause);

/// Empty if a limit cut the search short. Throws InvalidInput or Unsupported if there is no such card.
std::optional<Card> deal(Solver& solver, const Activity& activity, const Learner& learner, Moment now,
                         const Limits& limits = {});

/// As `try_puzzle_move`. It reads only the card's `activity`, `puzzle` and `is_repeat`.
std::optional<PuzzleFeedback> try_card_move(Solver& solver, const Card& card, const Board& board, Action move,
                                            const Limits& limits = {});

/// The flow of one card, which also says what to store of it.
class CardAttempt : public PuzzleAttempt {
 public:
  explicit CardAttempt(const Card& card) : PuzzleAttempt(card.puzzle), card_(card) {}

  const Card& card() const { return card_; }
  /// The events since the last call. Call it after every change.
  LearningEvents take_events(Moment now);

 private:
  std::optional<LearningEvent> result(Moment now) const;

  Card card_;
  bool has_given_result_ = false;
  int last_slip_ = -1;
};

struct Suggestion {
  Activity activity;
  /// A few words, fit for a button.
  Message text;
};

/// What the learner should do next: what is due, then the course, then the weakest theme.
Suggestion suggest(const Learner& learner, Moment now);

}  // namespace connect4
