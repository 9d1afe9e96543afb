#include "import/reading.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

const std::string kRow =
    "x,o,b,b,b,b,x,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,o,b,b,b,b,b";

std::string header() {
  std::string names;
  for (const char column : std::string_view("abcdefg")) {
    for (const char row : std::string_view("123456")) names += {',', column, row};
  }
  return names.substr(1);
}

TEST(Uci, ReadsARowAsItIsSavedInPractice) {
  const std::string row = kRow + ",win";
  for (const std::string& text : {kRow,
                                  row,
                                  row + ",,",
                                  "17," + row,
                                  "win," + kRow,
                                  row + ",a note",
                                  "note," + header() + "\n\"two\nlines\"," + kRow,
                                  replaced(row, ",", ";"),
                                  replaced(row, ",", "\t"),
                                  replaced(row, ",", " "),
                                  replaced(row, ",", " , "),
                                  '"' + replaced(row, ",", "\",\"") + '"',
                                  replaced(replaced(row, "x", "X"), "b", "B"),
                                  header() + ",class\n" + row,
                                  "Connect-4, 8 ply,,,\n,,,\n" + header() + ",class\n\n" + row + "\n,,,\n",
                                  "," + header() + ",class\n0," + row,
                                  header() + ",class\n1," + row,
                                  "class,note," + header() + "\nwin,\"a, b\"," + kRow,
                                  "sep=;\n" + replaced(row, ",", ";"),
                                  "@relation connect-4\n@attribute a1 {b,o,x}\n@data\n" + row}) {
    EXPECT_THAT(read(text), ElementsAre(seen("1127"))) << text;
  }
}

TEST(Uci, AHeaderGivesTheOrderOfTheCells) {
  const std::string swapped = replaced(replaced(replaced(header(), "a", "?"), "g", "a"), "?", "g");
  EXPECT_THAT(read(swapped + "\n" + kRow), ElementsAre(seen("7721")));
}

TEST(Uci, AFaultNamesItsLineAndCause) {
  EXPECT_THAT(read(kRow.substr(2) + ",win\n" + kRow + ",b\nq" + kRow.substr(1) + "\nb" + kRow.substr(1) +
                   "\n" + kRow),
              ElementsAre("line 1: a UCI row has 42 cells of x, o or b, but this has 41",
                          "line 2: a UCI row has 42 cells of x, o or b, but this has 43",
                          "line 3: cell a1 is 'q', not x, o or b",
                          "line 4: the disc in column 1, row 2 from the bottom, is floating", seen("1127")));
  EXPECT_THAT(read(replaced(header(), "c3", "z")), ElementsAre("line 1: the header lacks the cell c3"));
  EXPECT_THAT(read(header() + ",class\n" + kRow + ",b,win"),
              ElementsAre("line 2: the row has more cells than the header"));
}

}  // namespace
}  // namespace connect4::testing
