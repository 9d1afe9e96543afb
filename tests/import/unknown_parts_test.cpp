#include "import/reading.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

/// Either side may have begun.
const std::string kLevelGrid = as_open_spiel(board_of("3456"));
const std::string kLevelList = as_kaggle_board(board_of("3456"));

std::string in_digits(const std::string& empty, const std::string& x, const std::string& o) {
  return replaced(replaced(replaced(kLevelGrid, ".", empty), "x", x), "o", o);
}

void expect_one_message(const std::string& cause, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) EXPECT_THAT(read(text), ElementsAre(HasSubstr(cause))) << text;
}

TEST(UnknownParts, WordsInAnyLanguageLeaveTheTurnInDoubt) {
  for (const std::string words : {"Ходит О", "Παίζει ο Ο", "Kreis ist dran", "Au tour des jaunes",
                                  "Oの番です", "轮到黄方", "# Gelb ist am Zug", "The second one begins"}) {
    for (const std::string& board : {kLevelGrid, in_digits("0 ", "1 ", "2 "), kLevelList + '\n',
                                     "{\"board\":" + kLevelList + "}\n", as_uci(board_of("3456")) + '\n'})
      expect_one_message("set --to-move", {words + '\n' + board, board + words});
    EXPECT_THAT(read(words + '\n' + kLevelGrid, "", {.notation = {}, .to_move = "o"}),
                ElementsAre(seen("4365")));
    EXPECT_THAT(read(words + '\n' + as_open_spiel(board_of("345"))), ElementsAre(seen("345")));
  }
}

TEST(UnknownParts, FieldsLeaveTheTurnInDoubt) {
  for (const std::string field :
       {R"("players":[{"id":2,"active":true}])", R"("turno":"amarillo")", R"("waitingFor":"Bo")",
        R"("last_move":[5,0])", R"("status":"Gelb ist dran")"})
    expect_one_message("set --to-move", {"{\"board\":" + kLevelList + ',' + field + '}'});
  expect_one_message("set --to-move", {'[' + kLevelList + ", 2]"});
  EXPECT_THAT(read("{\"board\":" + kLevelList + R"(,"gameId":"k7","move score":[1,-2],"done":false})"),
              ElementsAre(seen("3456")));
}

TEST(UnknownParts, MovesBesideABoardMustLeadToIt) {
  EXPECT_THAT(read(kLevelGrid + "\nMoves: 4365"), ElementsAre(seen("4365")));
  EXPECT_THAT(read("Moves: 3456\n\n" + kLevelGrid), ElementsAre(seen("3456")));
  expect_one_message("do not lead to the board", {kLevelGrid + "Moves: 4455", kLevelGrid + "Moves: 3465",
                                                  as_open_spiel(board_of("345")) + "Moves: 4455",
                                                  "{\"board\":" + kLevelList + ",\"moves\":[4,4]}"});
}

TEST(UnknownParts, AStatedNumberingMustAgree) {
  for (const std::string text :
       {R"({"zero_indexed":true,"moves":[4,3]})", R"({"index_base":0,"moves":[4,3]})"}) {
    expect_one_message("set --columns-from to 0", {text});
    EXPECT_THAT(read(text, "", {{Rules(), 0}}), ElementsAre(seen("54")));
  }
  expect_one_message("set --columns-from to 0",
                     {"move_number,player,column_index\n1,1,3\n2,2,3", "ply,player,column (0-6)\n1,1,4"});
}

TEST(UnknownParts, WhatMayChangeTheMovesBesideItCostsTheGame) {
  expect_one_message("is not understood",
                     {"https://e.org/c4?pos=433211&base=0", R"({"opening":"7547","moves":"543451"})",
                      R"({"prefix":[7,5],"moves":[5,4]})", R"({"position":"75","moves":"54"})",
                      "id,opening,moves\ng1,7547,543451", "ply,column,opening\n1,4,75",
                      "Connect five\n{\"moves\":\"44\"}", "id,anfang,moves\ng1,7547,543451",
                      "[StartMoves \"7547\"]\n1. e d *", "[Stellung \"7/7/7/7/7/3ry2 r\"]\n1. e d *"});
  for (const std::string title :
       {"Columns are numbered from 0", "Robin opened in column 7, then:", "Played on an 8x7 board",
        "Connect five game", "从0开始", "Red,Yellow", "X O"})
    expect_one_message("is not understood", {title + "\n4,4,5\n4,3,3", title + "\nmoves\n4455"});
  expect_one_message("names other rules", {"Connect five\n" + as_open_spiel(board_of("345"))});
}

TEST(UnknownParts, HarmlessTitlesAndFieldsChangeNothing) {
  for (const std::string text :
       {"Connect Four games on a 7x6 board\n4455 18", "Test set L3 R1\n4455", "# Partien vom Dienstag\n4455",
        "player,rating,opening,moves,remark\nBo,1543,Crown,4455,so close",
        "[WhiteElo \"1543\"]\n[TimeControl \"60+1\"]\n[Opening \"Crown\"]\n1. d d 2. e e *",
        R"({"moves":"4455","to_move":"x","score":18,"columns":[1,2,3,4,5,6,7],"best":[3,6],"line":[3]})"})
    EXPECT_THAT(read(text), ElementsAre(seen("4455"))) << text;
  EXPECT_THAT(read("Connect five game\n4455", "", {{Rules(7, 6, 5)}}),
              ElementsAre(seen("4455", Rules(7, 6, 5))));
}

TEST(UnknownParts, OneGameIsNotScoredAsSeveral) {
  expect_one_message("only one side", {"Red: 7 4 5\nYellow: 5 7 4", "X: 7 4 5\nO: 5 7 4"});
  expect_one_message("seems to go on", {"7, 5, 4,\n4, 3, 4", "7,5,4,\n4,3,4,5,\n1,1"});
  EXPECT_THAT(read("4,4,5,\n4,4,5,3\n4,3,3,"), ElementsAre(seen("445"), seen("4453"), seen("433")));
}

TEST(UnknownParts, AGridOfDigitsNeedsNoNought) {
  expect_one_message("set --to-move", {in_digits("1 ", "2 ", "3 ")});
  EXPECT_THAT(read(in_digits("3", "1", "2")), ElementsAre(seen("3456")));
}

TEST(UnknownParts, LabelsFromRightToLeftAreRefused) {
  for (const std::string labels : {"7 6 5 4 3 2 1\n", "g f e d c b a\n", "6543210\n"})
    expect_one_message("right to left", {labels + kLevelGrid, "O to move\n" + labels + kLevelGrid,
                                         kLevelGrid + labels, kLevelGrid + "-------\n" + labels});
  EXPECT_THAT(read("7654321\n44"), ElementsAre(seen("7654321"), seen("44")));
}

}  // namespace
}  // namespace connect4::testing
