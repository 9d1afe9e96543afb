#include "connect4/notation.hpp"

#include <gmock/gmock.h>

#include "connect4/describe.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Notation, ReadsEveryWayOfWritingMoves) {
  for (const char* text :
       {"4453", "4 4 5 3", "4,4,5,3", " 4, 4, 5, 3\r", "[4, 4, 5, 3]", "\"4453\"", "4453.", "４４５３"}) {
    EXPECT_THAT(parse_position(text).moves, ElementsAre(3, 3, 4, 2)) << text;
  }
  for (const char* text : {"", "start", " Start "}) EXPECT_EQ(parse_position(text).board, Board());
  EXPECT_THAT(parse_position("09", {Rules(10, 4), 0}).moves, ElementsAre(0, 9));
  EXPECT_THAT(parse_position("11", {Rules(12, 4), 1}).moves, ElementsAre(10));
}

TEST(Notation, NamesTheMoveAndTheCause) {
  const auto refusal = [](const char* cause) { return ThrowsMessage<InvalidInput>(HasSubstr(cause)); };
  EXPECT_THAT([] { parse_position("4444444"); }, refusal("move 7: column 4 is full"));
  EXPECT_THAT([] { parse_position("3333333", {Rules(), 0}); }, refusal("move 7: column 3 is full"));
  EXPECT_THAT([] { parse_position("430"); }, refusal("move 3: there is no column 0 (columns are 1 to 7)"));
  EXPECT_THAT([] { parse_position("4,99999999999999999999"); }, refusal("move 2: there is no column"));
  EXPECT_THAT([] { parse_position("44d"); }, refusal("move 3: 'd' is not a column"));
  EXPECT_THAT([] { parse_position("4,-4"); }, refusal("move 2: '-4' is not a column"));
  EXPECT_THAT([] { parse_position("4453", {Rules(10, 6), 1}); }, refusal("commas between them"));
  EXPECT_THAT([] { parse_position("01", {Rules(12, 6), 0}); }, refusal("commas between them"));
  EXPECT_THAT([] { parse_rules("7 by 6"); }, refusal("such as 7x6"));
}

TEST(Notation, EveryGameReadsBack) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const Notation notation{random_rules(random), random.below(2)};
    std::vector<Action> columns = random_game(random, notation.rules).moves();
    columns.resize(static_cast<std::size_t>(random.below(static_cast<int>(columns.size()) + 1)));
    EXPECT_EQ(parse_game(format_moves(columns, notation), notation).moves(), columns);
  }
}

TEST(Describe, PutsScoresInWords) {
  const Board board = board_of("4455");
  const std::vector<std::tuple<Score, std::string, std::string>> cases{
      {{board, 19}, "x wins in 1 move", "19"},
      {{board, 18}, "x wins in 2 moves", "18"},
      {{board, -18}, "o wins in 2 moves", "-18"},
      {{board, 0}, "draw", "0"},
      {{board, 1, 9}, "x wins", "1..9"},
      {{board, 0, 9}, "x draws or wins", "0..9"},
      {{board, -9, 0}, "o draws or wins", "-9..0"},
      {{board, -1, 1}, "not known", "-1..1"},
  };
  for (const auto& [score, words, figures] : cases) {
    EXPECT_EQ(describe(score, Player::x), words);
    EXPECT_EQ(format_score(score), figures);
  }
}

TEST(Describe, NumbersLineUpWithTheColumns) {
  EXPECT_EQ(draw_board(board_of("114", Rules(4, 4))),
            "| | | | |\n| | | | |\n|o| | | |\n|x| | |x|\n---------\n");
  EXPECT_EQ(draw_column_numbers(Rules(4, 4), 0), " 0 1 2 3\n");
  EXPECT_EQ(draw_column_numbers(Rules(11, 4)), "                   1 1\n 1 2 3 4 5 6 7 8 9 0 1\n");
}

}  // namespace
}  // namespace connect4::testing
