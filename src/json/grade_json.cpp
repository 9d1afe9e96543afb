#include <cstddef>

#include "json/result_json.hpp"

namespace connect4 {
namespace {

JsonObject json_of_rate(const Rate& rate) {
  const auto share = [&](double value) { return rate.total == 0 ? JsonText() : JsonText::fixed(value, 4); };
  return {{"hits", rate.hits},
          {"share", share(rate.share())},
          {"lower", share(rate.lower())},
          {"upper", share(rate.upper())}};
}

JsonObject json_of_marks(const Marks& marks) {
  return {{"positions", marks.keeps_outcome.total},
          {"keeps_outcome", json_of_rate(marks.keeps_outcome)},
          {"finds_best", json_of_rate(marks.finds_best)}};
}

template <class Keys, class Groups>
JsonObject json_of_groups(const Keys& keys, const Groups& groups) {
  JsonObject json;
  for (const auto key : keys)
    json.add(to_string(key), json_of_marks(groups.at(static_cast<std::size_t>(key))));
  return json;
}

}  // namespace

JsonObject json_of(const GradedPosition& graded, const JsonStyle& style) {
  return {{"moves", style.moves(graded.game.moves(), graded.game.rules())},
          {"column", graded.column ? JsonText(*graded.column + style.first_column) : JsonText()},
          {"fault", graded.fault ? JsonText(to_string(*graded.fault)) : JsonText()},
          {"keeps", style.columns(graded.keeps)},
          {"keeps_outcome", graded.keeps_outcome},
          {"finds_best", graded.finds_best},
          {"stage", to_string(stage_of(graded.game.board()))},
          {"difficulty", graded.difficulty ? JsonText(to_string(*graded.difficulty)) : JsonText()}};
}

JsonObject json_of(const Grade& grade, const JsonStyle& style) {
  const auto moves = [&](const Game& game) { return style.moves(game.moves(), game.rules()); };
  const auto fault = [&](const GradedFault& item) {
    return JsonObject{
        {"moves", moves(item.game)}, {"fault", to_string(item.fault)}, {"message", item.message}};
  };
  const auto mistake = [&](const GradedMistake& item) {
    return JsonObject{{"moves", moves(item.game)}, {"review", json_of(item.move, style)}};
  };
  const auto rung = [](const Rung& item) {
    return JsonObject{{"level", to_string(item.level)},
                      {"keeps_outcome", json_of_rate(item.keeps_outcome)},
                      {"agent_is", to_string(item.agent_is)}};
  };
  return json_of_marks(grade.overall)
      .add({{"without_choice", grade.without_choice},
            {"by_stage", json_of_groups(kStages, grade.by_stage)},
            {"by_difficulty", json_of_groups(kDifficulties, grade.by_difficulty)},
            {"crashes", grade.crashes},
            {"hangs", grade.hangs},
            {"illegal_moves", grade.illegal_moves},
            {"faults", JsonText::list(grade.faults, fault)},
            {"worst", JsonText::list(grade.worst, mistake)},
            {"ladder", JsonText::list(grade.ladder, rung)},
            {"standing", grade.ladder.empty() ? JsonText() : JsonText(grade.standing)}});
}

}  // namespace connect4
