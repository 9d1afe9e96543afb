#include "connect4/describe.hpp"
#include "formats/text.hpp"
#include "import/reading.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

std::vector<std::pair<std::string, std::string>> in_every_format(const Game& game) {
  return {{"moves", format_moves(game.moves(), {game.rules()})},
          {"grid", draw_board(game.board()) + draw_column_numbers(game.rules())},
          {"grid", as_open_spiel(game.board())},
          {"uci", as_uci(game.board()) + ",draw"},
          {"kaggle", as_kaggle_board(game.board())},
          {"kaggle", as_kaggle_episode(game)}};
}

TEST(Formats, EveryFormatGivesBackRandomBoardsNamedOrDetected) {
  Random random(11);
  for (int round = 0; round < 150; ++round) {
    const Rules rules = round % 2 == 0 ? Rules() : random_rules(random, 11);
    Game game = random_game(random, rules);
    for (int back = random.below(game.board().discs() + 1); back > 0; --back) game.undo();
    for (const auto& [format, text] : in_every_format(game)) {
      ASSERT_THAT(read(text, format, {{rules}}), ElementsAre(seen(game.board()))) << text;
      ASSERT_THAT(read(text, "", {{rules}}), ElementsAre(seen(game.board()))) << text;
    }
  }
}

TEST(Formats, DamagedTextGivesPositionsOrPrintableErrorsAndNeverThrows) {
  Random random(12);
  const std::string letters = "xob012,;|[]{}\"'\\ \n-+.e9\x1b\xff";
  for (int round = 0; round < 200; ++round) {
    for (auto [format, text] : in_every_format(random_open_game(random, Rules(), 4))) {
      for (int slips = 1 + random.below(3); slips > 0; --slips) {
        text.replace(random.below(static_cast<int>(text.size()) + 1), random.below(3), random.below(2),
                     letters[random.below(static_cast<int>(letters.size()))]);
      }
      for (const PositionRecord& record : records_of(text, round % 2 == 0 ? format : "")) {
        ASSERT_NE(record.position.has_value(), !record.cause.empty()) << text;
        ASSERT_EQ(render(record.cause), printable(render(record.cause), 400)) << text;
      }
    }
  }
}

TEST(Formats, MovesMayStandUnderAHeaderOrATitle) {
  for (const std::string text :
       {"moves,score\n4455,18", "Moves Score\n4455 18", "moves\n4,4,5,5",
        "id;Position;note\n7;4 4 5 5;\"a;b\"", "Results,,\n,,\nid,moves,score\n1,\"4,4,5,5\",18\n,,",
        "moves,score\n4455.0,18", "My test positions\n\n4455"}) {
    EXPECT_THAT(read(text), ElementsAre(seen("4455"))) << text;
  }
  EXPECT_THAT(read("moves,score\n4,4,5\n4.45532E+15,1\n,3"),
              ElementsAre(HasSubstr("put quotes round moves"), HasSubstr("rounded like a number"),
                          HasSubstr("the row has no moves")));
}

TEST(Formats, NoRowUnderAHeaderIsLostInSilence) {
  EXPECT_THAT(read("id,moves,note\n1,not known,some words\n2,4455"),
              ElementsAre(StartsWith("line 2: "), seen("4455")));
  EXPECT_THAT(
      read("moves,note\n4455,\"two\n44 lines\"\n4455,5\" disc\n44,\"open\n4455"),
      ElementsAre(seen("4455"), seen("4455"),
                  "line 5: a quote opens here and never closes, so the rows up to line 6 were not read"));
}

TEST(Formats, ABadFirstLineIsNotTakenForATitle) {
  for (const std::string first : {"oops", "NaN 1", "44x5", "game 4453", "b,b,x"}) {
    EXPECT_THAT(read(first + "\n4455"), ElementsAre(StartsWith("line 1: "), seen("4455"))) << first;
  }
  EXPECT_THAT(read("not a position\n4455", "", {.notation = {}, .empty_line_is_start = true}),
              ElementsAre(StartsWith("line 1: "), seen("4455")));
}

TEST(Formats, AFormatThatCannotBeToldIsSaidSo) {
  EXPECT_THAT(read("# note\nhello there"),
              ElementsAre(::testing::MatchesRegex("line 2: .*cannot be told.*")));
  EXPECT_THAT(read(as_kaggle_board(board_of("1")).substr(1, 83)), ElementsAre(HasSubstr("cannot be told")));
  EXPECT_THAT(read("4455\n" + as_uci(Board())),
              ElementsAre(seen("4455"), HasSubstr("looks like the uci format, but the input is moves")));
  for (const std::string& format : position_formats()) {
    EXPECT_THAT(read("hello there", format), ElementsAre(StartsWith("line 1: "))) << format;
  }
  EXPECT_THAT(read("[4,4,5,5]"), ElementsAre(seen("4455")));
}

}  // namespace
}  // namespace connect4::testing
