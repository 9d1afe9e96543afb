#include "json/learning_json.hpp"

#include "learn/openings.hpp"

namespace connect4 {
namespace {

Json json_of_points(const std::vector<Learner::Point>& points) {
  return json_list(points, [](const Learner::Point& point) {
    return Json{{"time", point.time.count()}, {"value", point.value}};
  });
}

}  // namespace

Json json_of(const Lesson& lesson, const JsonStyle& style) {
  const auto json_of_step = [&](const LessonStep& step) {
    // Only a step that asks for a move has "moves".
    Json json{{"text", step.text}, {step.asks() ? "moves" : "shows", style.moves(step.moves, Rules())}};
    return step.asks() ? merged(json, {{"accepts", style.columns(step.accepts)}})
                       : merged(json, {{"line", style.columns(step.line)}});
  };
  return {{"id", lesson.id}, {"title", lesson.title}, {"steps", json_list(lesson.steps, json_of_step)}};
}

Json json_of(const Activity& activity, const JsonStyle& style) {
  Json json{{"activity", to_string(activity.kind)}, {"seed", activity.seed}};
  if (activity.difficulty) json["difficulty"] = to_string(*activity.difficulty);
  if (activity.theme) json["theme"] = to_string(*activity.theme);
  if (activity.kind == Activity::Kind::lesson) json["lesson"] = activity.lesson;
  if (activity.step) json["step"] = *activity.step + 1;
  if (activity.kind == Activity::Kind::opening)
    json.update({{"side", activity.side}, {"line", style.moves(activity.line, Rules())}});
  return json;
}

Json json_of(const Card& card, const JsonStyle& style) {
  return {{"activity", json_of(card.activity, style)},
          {"title", card.title},
          {"task", style.words(card.task)},
          {"text", style.words(card.text)},
          {"puzzle", json_of(card.puzzle, style)},
          {"asks", card.asks},
          {"is_repeat", card.is_repeat},
          {"marked", style.cells(card.marked)},
          {"line", style.columns(card.line)},
          {"next", json_of(card.next, style)}};
}

Json json_of(const Learner& learner, Moment now, const JsonStyle& style) {
  const auto json_of_theme = [](const Learner::ThemeRecord& record) {
    return Json{{"theme", to_string(record.theme)}, {"tried", record.tried}, {"missed", record.missed}};
  };
  const auto json_of_lesson = [&](const Lesson& lesson) {
    return Json{{"id", lesson.id},
                {"title", lesson.title},
                {"steps", lesson.steps.size()},
                {"done", learner.steps_done(lesson)}};
  };
  const Suggestion next = suggest(learner, now);
  return {{"rating", learner.rating()},
          {"ratings", json_of_points(learner.ratings())},
          {"accuracies", json_of_points(learner.accuracies())},
          {"missed_themes", json_list(learner.missed_themes(), json_of_theme)},
          {"lessons", json_list(lessons(), json_of_lesson)},
          {"repeats", learner.repeats()},
          {"due", learner.due(now).size()},
          {"next", Json{{"text", style.words(next.text)}, {"choice", json_of(next.activity, style)}}}};
}

Json json_of_opening(const Board& board, const JsonStyle& style) {
  const auto json_of_branch = [&](const Branch& branch) {
    return Json{{"columns", style.columns(branch.columns)}, {"name", branch.name}};
  };
  return {{"name", opening_name(board)}, {"branches", json_list(branches_of(board), json_of_branch)}};
}

Json json_of_opening(const Position& position, const ColumnValues& values, const JsonStyle& style) {
  const auto json_of_column = [&](Action move) {
    const Value& value = values[move].value();
    return Json{{"column", style.move(move)}, {"score", value.score}, {"outcome", to_string(value.outcome)}};
  };
  return merged(merged(Json{{"moves", style.moves(position.moves, position.board.rules())}},
                       json_of_opening(position.board, style)),
                {{"columns", json_list(position.board.legal_moves(), json_of_column)}});
}

}  // namespace connect4
