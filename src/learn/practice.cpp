#include "connect4/practice.hpp"

#include <array>

#include "connect4/error.hpp"
#include "connect4/notation.hpp"
#include "formats/text.hpp"
#include "phrases.hpp"

namespace connect4 {
namespace {

using namespace learn;
using EventKind = LearningEvent::Kind;

constexpr std::array<std::string_view, 5> kActivityNames{"puzzles", "rated", "repeats", "lesson", "opening"};

/// A theme is weak if it was missed twice, and in a third of its puzzles.
bool is_weak(const Learner::ThemeRecord& record) {
  return record.missed >= 2 && 3 * record.missed >= record.tried;
}

}  // namespace

std::string_view to_string(Activity::Kind kind) { return kActivityNames.at(static_cast<std::size_t>(kind)); }

std::optional<Activity::Kind> parse_activity_kind(std::string_view name) {
  for (std::size_t kind = 0; kind < kActivityNames.size(); ++kind) {
    if (kActivityNames.at(kind) == name) return static_cast<Activity::Kind>(kind);
  }
  return std::nullopt;
}

const Lesson& lesson_named(std::string_view name) {
  const std::optional<int> number = parse_int(name);
  for (int place = 1; const Lesson& lesson : lessons()) {
    if (lesson.id == lower_case(name) || number == place++) return lesson;
  }
  throw InvalidInput(kNoSuchLesson(printable(name, 30), std::ssize(lessons())));
}

const LessonStep& step_of(const Activity& activity) {
  const Lesson& lesson = lesson_named(activity.lesson);
  const std::size_t step = activity.step.value_or(0);
  if (step >= lesson.steps.size()) throw InvalidInput(kNoSuchStep(std::ssize(lesson.steps)));
  return lesson.steps[step];
}

std::optional<LearningEvent> CardAttempt::result(Moment now) const {
  const Activity& activity = card_.activity;
  if (activity.kind == Activity::Kind::lesson) {
    const bool is_done =
        step_of(activity).help == Help::none ? unaided() == true : stage() == PuzzleStage::solved;
    if (card_.asks && !is_done) return std::nullopt;
    return LearningEvent{now, EventKind::step, activity.lesson,
                         static_cast<int>(activity.step.value_or(0)) + 1};
  }
  const std::optional<bool> solved = unaided();
  if (!solved || puzzle().rules != Rules()) return std::nullopt;
  const std::string moves = format_moves(puzzle().moves);
  if (card_.is_repeat) return LearningEvent{now, *solved ? EventKind::recalled : EventKind::forgot, moves};
  if (activity.kind == Activity::Kind::opening) return std::nullopt;
  return LearningEvent{now, *solved ? EventKind::solved : EventKind::missed, moves, puzzle().rating,
                       puzzle().themes};
}

LearningEvents CardAttempt::take_events(Moment now) {
  const bool is_trainer = card_.activity.kind == Activity::Kind::opening && !card_.is_repeat;
  if (is_trainer && stage() == PuzzleStage::wrong && last_slip_ != reached().ply()) {
    last_slip_ = reached().ply();
    return {{now, EventKind::slip, format_moves(reached().moves())}};
  }
  const std::optional<LearningEvent> event = has_given_result_ ? std::nullopt : result(now);
  if (!event) return {};
  has_given_result_ = true;
  return {*event};
}

Suggestion suggest(const Learner& learner, Moment now) {
  if (const auto due = learner.due(now); !due.empty())
    return {{.kind = Activity::Kind::repeats}, kRepeatDue(std::ssize(due))};
  for (const Lesson& lesson : lessons()) {
    if (!learner.next_step(lesson)) continue;
    return {{.kind = Activity::Kind::lesson, .lesson = std::string(lesson.id)},
            (learner.steps_done(lesson) == 0 ? kStartLesson : kResumeLesson)(std::string(lesson.title))};
  }
  for (const Learner::ThemeRecord& record : learner.missed_themes()) {
    if (is_weak(record))
      return {{.theme = record.theme}, kPractiseTheme(std::string(to_string(record.theme)))};
  }
  return {{}, kSolveRated()};
}

}  // namespace connect4
