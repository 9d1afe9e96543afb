#include "connect4/describe.hpp"
#include "import/reading.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

const std::string kDottedBoard = ".......\n.......\n.......\n.......\n...o...\n..oxx..\n";
const std::string kBars = draw_board(board_of("4453"));

TEST(Grid, ReadsEveryWayOfDrawingABoard) {
  const std::string rule = "+---+---+---+---+---+---+---+\n";
  const std::string empty = "| 0 | 0 | 0 | 0 | 0 | 0 | 0 |\n" + rule;
  const std::string kaggle = rule + empty + empty + empty + empty + "| 0 | 0 | 0 | 2 | 0 | 0 | 0 |\n" + rule +
                             "| 0 | 0 | 2 | 1 | 1 | 0 | 0 |\n" + rule;
  for (const std::string& text :
       {kDottedBoard, kBars, kaggle, kBars + draw_column_numbers({}), "```\n" + kDottedBoard + "```\n",
        replaced(replaced(kDottedBoard, "x", "X"), "o", "O"), replaced(kDottedBoard, ".", " . "),
        replaced(kDottedBoard, "\n", "\n\n"), "Player x enter move: " + kBars,
        "My board\n\n" + kDottedBoard + "1234567\n"}) {
    EXPECT_THAT(read(text), ElementsAre(seen("4453"))) << text;
  }
  EXPECT_THAT(read(kaggle + kaggle), ElementsAre(seen("4453"), seen("4453")));
}

TEST(Grid, SeveralBoardsShareAFile) {
  EXPECT_THAT(read(kDottedBoard + "\n\n" + kBars + kBars + "Board four\n" + as_open_spiel(Board())),
              ElementsAre(seen("4453"), seen("4453"), seen("4453"), seen("")));
}

TEST(Grid, ABoardOfAnotherWidthBringsItsSizeButALostRowIsRefused) {
  EXPECT_THAT(read(".....\n.....\n.....\n.xo..\n"), ElementsAre(seen("23", Rules(5, 4))));
  EXPECT_THAT(read(kDottedBoard.substr(8)), ElementsAre(StartsWith("line 1: the grid has 5 rows, not 6")));
  EXPECT_THAT(read(kDottedBoard + kDottedBoard), ElementsAre(HasSubstr("an empty line between boards")));
  EXPECT_THAT(read(kDottedBoard + kDottedBoard + kDottedBoard),
              ElementsAre(HasSubstr("an empty line between boards")));
  EXPECT_THAT(read(kDottedBoard.substr(8), "", {{Rules(7, 5)}}), ElementsAre(seen("4453", Rules(7, 5))));
}

TEST(Grid, AFaultNamesItsLineAndCostsOnlyItsBoard) {
  const auto faulty = [](std::string_view from, std::string_view to) {
    const std::vector<std::string> results =
        read(kDottedBoard + "\n" + replaced(kDottedBoard, from, to) + "\n" + kDottedBoard);
    EXPECT_THAT(results, ElementsAre(seen("4453"), ::testing::_, seen("4453")));
    return results.at(1);
  };
  EXPECT_EQ(faulty("...o...", "...z..."),
            "line 12: column 4 of this row holds 'z', not x, o or an empty cell");
  EXPECT_EQ(faulty("...o...", "...o.."), "line 12: this row has 6 cells, but the top row of its grid has 7");
  EXPECT_EQ(faulty("...o...", "o......"), "line 8: the disc in column 1, row 2 from the bottom, is floating");
  EXPECT_THAT(faulty("...o...", "...x..."), StartsWith("line 8: x has 3 discs and o has 1"));
  EXPECT_THAT(faulty("...o", "...0"), StartsWith("line 8: the grid mixes letters with digits"));
  EXPECT_EQ(faulty(".......\n...o...\n..oxx..", "...x...\n...x...\n...o..."),
            "line 8: no order of play reaches this board");
}

}  // namespace
}  // namespace connect4::testing
