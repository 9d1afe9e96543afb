#include <cstddef>

#include "json/result_json.hpp"

namespace connect4 {
namespace {

Json json_of_rate(const Rate& rate) {
  const auto share = [&](double value) { return rate.total == 0 ? Json() : Json(rounded(value, 4)); };
  return {{"hits", rate.hits},
          {"share", share(rate.share())},
          {"lower", share(rate.lower())},
          {"upper", share(rate.upper())}};
}

Json json_of_marks(const Marks& marks) {
  return {{"positions", marks.keeps_outcome.total},
          {"keeps_outcome", json_of_rate(marks.keeps_outcome)},
          {"finds_best", json_of_rate(marks.finds_best)}};
}

template <class Keys, class Groups>
Json json_of_groups(const Keys& keys, const Groups& groups) {
  Json json = Json::object();
  for (const auto key : keys) json[to_string(key)] = json_of_marks(groups.at(static_cast<std::size_t>(key)));
  return json;
}

}  // namespace

Json json_of(const GradedPosition& graded, const JsonStyle& style) {
  return {{"moves", style.moves(graded.game.moves(), graded.game.rules())},
          {"column", graded.move ? style.move(*graded.move) : Json()},
          {"fault", graded.fault ? Json(to_string(*graded.fault)) : Json()},
          {"keeps", style.columns(graded.keeps)},
          {"keeps_outcome", graded.keeps_outcome},
          {"finds_best", graded.finds_best},
          {"stage", to_string(stage_of(graded.game.board()))},
          {"difficulty", graded.difficulty ? Json(to_string(*graded.difficulty)) : Json()}};
}

Json json_of(const Grade& grade, const JsonStyle& style) {
  const auto moves = [&](const Game& game) { return style.moves(game.moves(), game.rules()); };
  const auto fault = [&](const GradedFault& item) {
    return Json{{"moves", moves(item.game)}, {"fault", to_string(item.fault)}, {"message", item.message}};
  };
  const auto mistake = [&](const GradedMistake& item) {
    return Json{{"moves", moves(item.game)}, {"review", json_of(item.move, style)}};
  };
  const auto rung = [](const Rung& item) {
    return Json{{"level", to_string(item.level)},
                {"keeps_outcome", json_of_rate(item.keeps_outcome)},
                {"agent_is", to_string(item.agent_is)}};
  };
  return merged(json_of_marks(grade.overall),
                {{"without_choice", grade.without_choice},
                 {"by_stage", json_of_groups(kStages, grade.by_stage)},
                 {"by_difficulty", json_of_groups(kDifficulties, grade.by_difficulty)},
                 {"crashes", grade.crashes},
                 {"hangs", grade.hangs},
                 {"illegal_moves", grade.illegal_moves},
                 {"faults", json_list(grade.faults, fault)},
                 {"worst", json_list(grade.worst, mistake)},
                 {"ladder", json_list(grade.ladder, rung)},
                 {"standing", grade.ladder.empty() ? Json() : Json(grade.standing)}});
}

}  // namespace connect4
