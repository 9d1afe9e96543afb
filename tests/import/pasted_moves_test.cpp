#include "import/reading.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using ::testing::Not;

TEST(PastedMoves, EveryNotationGivesTheSameGame) {
  for (const std::string text : {"d d e c",
                                 "D,D,E,C",
                                 "ddec",
                                 "d1 d2 e1 c1",
                                 "d1d2e1c1",
                                 "['d', 'd', 'e', 'c']",
                                 "1. d1 d2 2. e1 c1",
                                 "1.d1 d2 2.e1! c1? 1-0",
                                 "1. d1 d2\n2. e1 c1",
                                 "1) 4 2) 4 3) 5 4) 3",
                                 "1. 4\n2. 4\n\n3. 5\n4. 3",
                                 "1. 4 4 2. 5 3.",
                                 "Move 1: 4\nMove 2: 4\nMove 3: 5\nMove 4: 3",
                                 "1. X: 4, O: 4\n2. X: 5, O: 3",
                                 "Red d, Yellow d, Red e, Yellow c",
                                 "x4 o4 x5 o3",
                                 "4-4-5-3",
                                 "4 -> 4 -> 5 -> 3",
                                 "4 → 4 → 5 → 3",
                                 "Moves: 4453",
                                 "moves = [4, 4, 5, 3]",
                                 "(4, 4, 5, 3)",
                                 "array([4, 4, 5, 3])",
                                 "`4453`",
                                 "position startpos moves d d e c",
                                 "([4, 4, 5, 3], [-5, -5, -2, -3, -4, -2, -2])",
                                 "1. 4453",
                                 "4453 o loss",
                                 "My best game\nd d e c",
                                 "https://connect4.gamesolver.org/en/?pos=4453",
                                 "See [this](https://example.org/?a=1&pos=4453&b=2).",
                                 "https://example.org/#v=1&size=7x6&connect=4&moves=4453",
                                 R"({"moves":"4453","score":-2})",
                                 "m1,m2,m3,m4,m5,m6,winner\n4,4,5,3,,,1",
                                 "id;Move 1;Move 2;Move 3;Move 4;Move 5\n7;4.0;4.0;5.0;3.0;NaN",
                                 "| moves | score |\n|---|---|\n| 4453 | -2 |",
                                 "  moves  score\n0  4453     -2",
                                 "moves,sequence\n27,4453",
                                 "winner,m4,m3,t1,m2,m1\n1,3,5,7,4,4"}) {
    const std::vector<PositionRecord> records = read_positions(text);
    ASSERT_EQ(records.size(), 1U) << text;
    ASSERT_TRUE(records[0].position) << text << '\n' << render(records[0].cause);
    EXPECT_THAT(records[0].position->moves, ElementsAre(3, 3, 4, 2)) << text;
    EXPECT_TRUE(records[0].order_known());
    EXPECT_THAT(read_game(text).position->moves, ElementsAre(3, 3, 4, 2)) << text;
  }
}

TEST(PastedMoves, LettersAndLinksDoNotDependOnTheNumbering) {
  EXPECT_THAT(read("d d e\nhttps://example.org/?pos=445\n1) 3 2) 3 3) 4", "", {{Rules(), 0}}),
              ElementsAre(seen("445"), seen("445"), seen("445")));
  EXPECT_THAT(read("https://example.org/#size=5x4&connect=3&moves=12"),
              ElementsAre(seen("12", Rules(5, 4, 3))));
}

TEST(PastedMoves, AFaultCostsTheWholeGameAndIsNamedOnce) {
  const std::pair<std::string, std::string> faults[] = {
      {"d1 d3", "move 2: the disc lands on d2, not on d3"},
      {"d d h", "move 3: 'h' is not a column (columns are a to g)"},
      {"d d 5", "move 3: write the columns as letters or as numbers"},
      {"1. d1 d2\n3. e1 c1\n4. c2", "the moves are numbered '3' where 2 is due"},
      {"1. 4 4 2. 5 3. 3 3", "number 2 has too many moves or too few"},
      {"1. d1 d2\n2. e1 e3\n3. c1", "move 4: the disc lands on e2"},
      {"x4 o4 o5", "move 3: it is not the turn of 'o'"},
      {"https://a.org/?pos=44 https://a.org/?pos=45", "the line has several links"},
      {"https://a.org/?pos=44x5", "move 3: 'x5' is not a column"},
      {"bad", "move 1: 'bad' is not a column"},
      {"Moves: 12", "move 1: 'Moves:' is not a column"},
      {"[(1, 4), (2, 4), (1, 5)]", "the line has several lists"},
      {"moves = [[4, 4], [5, 3]]", "the line has several lists"},
      {"[[], [], [1, 2], [1, 2, 1], [2, 1], [2], []]", "the line has several lists"},
      {"ply,column\n1,4\n2,4\n3,5", "the header does not tell where the moves are"},
      {"a,b,c,won\n4,4,5,1\n4,4,3,2", "the header does not tell where the moves are"}};
  for (const auto& [text, cause] : faults)
    EXPECT_THAT(read(text), ElementsAre(StartsWith("line 1: " + cause)));
  EXPECT_THAT(read("m1,m2,m3,winner\n4,4,1\n4,,5,1"), ElementsAre(HasSubstr("3 fields"), HasSubstr("a gap")));
}

TEST(PastedMoves, LengthsAndNumbersOfGamesAreNotPositions) {
  for (const std::string table :
       {"id,moves,winner\n1,23,x\n2,17,x\n3,42,draw", "winner,moves\nx,21", "moves,score\n23,1\n38,-1",
        "game,winner\n1,x\n2,o", "game,result\n1111,x\n1112,o"}) {
    EXPECT_THAT(read(table), ElementsAre(HasSubstr("name the column of moves 'sequence'"))) << table;
  }
  EXPECT_THAT(read("winner,sequence\nx,21"), ElementsAre(seen("21")));
  EXPECT_THAT(read("moves,score\n4,-1\n23,1"), ElementsAre(seen("4"), seen("23")));
  EXPECT_THAT(read("id,moves\n1,23\n2,4455"), ElementsAre(seen("23"), seen("4455")));
  EXPECT_THAT(read("game,winner\n4455,x\n44,o"), ElementsAre(seen("4455"), seen("44")));
}

TEST(PastedMoves, TheOtherNumberingIsAdvisedOnlyWhereItWorks) {
  const ReadOptions options{{Rules(), 1, "count from 0"}};
  EXPECT_THAT(read("3302", "", options), ElementsAre(HasSubstr("count from 0")));
  for (const std::string text : {"3307", "0 0 0 0 0 0 0"}) {
    EXPECT_THAT(read(text, "", options), ElementsAre(Not(HasSubstr("count from 0"))));
  }
}

TEST(PastedMoves, ListsThatLookLikeRowsStayLists) {
  EXPECT_THAT(
      read("1234567\n1212122\n1122112\n2211221\n1221122"),
      ElementsAre(seen("1234567"), seen("1212122"), seen("1122112"), seen("2211221"), seen("1221122")));
  EXPECT_THAT(read("0001\n0010\n0100\n1000", "", {{Rules(), 0}}),
              ElementsAre(seen("1112"), seen("1121"), seen("1211"), seen("2111")));
}

TEST(PastedMoves, OneGameSaysWhatItLeftOut) {
  EXPECT_THAT(render(read_game("4453 12").note), HasSubstr("the rest of the text was left out"));
  EXPECT_TRUE(read_game("4 1").note.empty());
  EXPECT_THROW(read_game("4453\n44"), InvalidInput);
}

}  // namespace
}  // namespace connect4::testing
