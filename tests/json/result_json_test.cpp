#include "json/result_json.hpp"

#include <gmock/gmock.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "coach/fixtures.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using Json = nlohmann::json;

TEST(JsonText, KeepsTheOrderAndTheLayoutAskedFor) {
  const auto written = [](JsonLayout layout) {
    const JsonText list = JsonText::list(std::vector{1, 2}, [](int item) { return item; }, layout);
    return JsonObject({{"b", list}, {"a", "\"\n"}}, layout).add(JsonObject()).str();
  };
  EXPECT_EQ(written(JsonLayout::compact), R"({"b":[1,2],"a":"\"\u000a"})");
  EXPECT_EQ(written(JsonLayout::spaced), R"({"b": [1, 2], "a": "\"\u000a"})");
  EXPECT_EQ(written(JsonLayout::lines), "{\n  \"b\": [1, 2],\n  \"a\": \"\\\"\\u000a\"\n}");
}

TEST(JsonText, WritesNullForWhatJsonCannotHold) {
  EXPECT_EQ(JsonText::fixed(0.5, 4).str(), "0.5000");
  EXPECT_EQ(JsonText::fixed(std::numeric_limits<double>::infinity(), 1).str(), "null");
  EXPECT_EQ(JsonText(std::optional<int>()).str(), "null");
  EXPECT_EQ(JsonText(true).str(), "true");
}

TEST(ResultJson, AGameListsEveryDiscWhereItStands) {
  Random random(12);
  for (int round = 0; round < 30; ++round) {
    const Game game = random_game(random, random_rules(random, 9));
    const Json json = Json::parse(json_of(game, JsonStyle::of_page()).str());
    ASSERT_EQ(json["discs"].size(), game.board().discs());
    for (const Json& disc : json["discs"]) {
      EXPECT_EQ(disc["player"], std::string(1, symbol(*game.board().at({disc["column"], disc["row"]}))));
    }
    EXPECT_EQ(json["result"]["cause"], game.board().winner() ? "line" : "full_board");
  }
}

TEST(ResultJson, AHintComesInTwoParts) {
  Solver solver(small_solver());
  const Hint advice = hint(solver, board_of("121212", Rules(4, 4))).value();
  const Json json = Json::parse(json_of(advice, JsonStyle::of_page()).str());
  EXPECT_EQ(json["advice"], "Play column 1.");
  EXPECT_EQ(json["explanation"], "It wins at once.");
}

TEST(ResultJson, ColumnsAreNumberedAlikeInFieldsAndInWords) {
  Solver solver(small_solver());
  const MoveReview move = review_move(solver, board_of("11223", Rules(5, 4)), 2).value();
  const auto written = [&](const JsonStyle& style) { return Json::parse(json_of(move, style).str()); };
  EXPECT_EQ(written(JsonStyle::of_command(0))["best"], Json::array({3}));
  EXPECT_EQ(written(JsonStyle::of_command(0))["reason"],
            "It does not block x, who can win at column 3 row 1.");
  EXPECT_EQ(written(JsonStyle::of_command(1))["best"], Json::array({4}));
  EXPECT_EQ(written(JsonStyle::of_page())["best"], Json::array({3}));
  EXPECT_EQ(written(JsonStyle::of_page())["reason"], "It does not block X, who can win at column 4 row 1.");
}

}  // namespace
}  // namespace connect4::testing
