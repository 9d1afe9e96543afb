#include "import/reading.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using ::testing::AllOf;

/// Either side may have begun. With the first mark to move it is 34, and with the second 43.
std::string level(const std::string& first, const std::string& second, const std::string& empty = ".") {
  std::string text = replaced(as_open_spiel(board_of("34")), ".", "? ");
  text = replaced(replaced(text, "x", "< "), "o", "> ");
  return replaced(replaced(replaced(text, "?", empty), "<", first), ">", second);
}

std::vector<std::string> read_with(const std::string& to_move, const std::string& text) {
  return read(text, "", {.notation = {}, .to_move = to_move});
}

std::string with_fields(const std::string& fields, const std::string& moves = "3456") {
  return "{\"board\":" + as_kaggle_board(board_of(moves)) + ',' + fields + '}';
}

auto is_in_doubt() { return ElementsAre(AllOf(HasSubstr("whose turn it is"), HasSubstr("--to-move"))); }

TEST(Turn, OnlyThreePairsOfMarksDefineWhoBegan) {
  for (const std::string& text :
       {level("x", "o"), level("X", "O"), level("1", "2", "0"), level("1", "-1", "0")})
    EXPECT_THAT(read(text), ElementsAre(seen("34"))) << text;
  EXPECT_THAT(
      read(level("R", "Y")),
      ElementsAre("line 1: both sides have as many discs, so whose turn it is cannot be told: the position "
                  "is 34 with R to move, or 43 with Y to move; set --to-move to R or Y"));
  for (const auto& [first, second, empty] : std::vector<std::array<std::string, 3>>{{"red", "yellow", "None"},
                                                                                    {"🔴", "🔵", "⚪"},
                                                                                    {"A", "B", "."},
                                                                                    {"1", "0", "-1"},
                                                                                    {"X", "0", "."},
                                                                                    {"●", "○", "·"}}) {
    const std::string text = level(first, second, empty);
    EXPECT_THAT(read(text), is_in_doubt()) << text;
    EXPECT_THAT(read_with(first, text), ElementsAre(seen("34"))) << text;
    EXPECT_THAT(read_with(second, text), ElementsAre(seen("43"))) << text;
  }
}

TEST(Turn, WordsThatNameASideAndAreNotUnderstoodGiveNoScore) {
  for (const std::string& words : std::vector<std::string>{"O plays:",
                                                           "Green plays:",
                                                           "Robin to move",
                                                           "Yellow to move",
                                                           "You are O",
                                                           "O ist am Zug",
                                                           "X played 4",
                                                           "It is not X's turn",
                                                           "After X's move",
                                                           "X's move was 3",
                                                           "X wins next turn",
                                                           "Previous turn: X",
                                                           "Robin to move against X",
                                                           "Player 2",
                                                           "Next: Robin",
                                                           "# you are o",
                                                           "X vs O",
                                                           "Crosses began",
                                                           "Pink moves:",
                                                           "Robin is up",
                                                           "Waiting for Robin",
                                                           "🟡 | It is the turn of **Robin**.",
                                                           "Winner\nO",
                                                           std::string(400, 'z') + " and O plays"}) {
    for (const std::string& board : {level("x", "o"), level("x", "o") + '\n'}) {
      for (const std::string& text : {words + '\n' + board, words + "\n\n" + board, board + words}) {
        EXPECT_THAT(read(text), is_in_doubt()) << text;
        EXPECT_THAT(read_with("o", text), ElementsAre(seen("43"))) << text;
      }
    }
    EXPECT_THAT(read(words + '\n' + as_open_spiel(board_of("345"))), ElementsAre(seen("345"))) << words;
  }
  EXPECT_THAT(read("Green plays:\n" + level("x", "o")),
              ElementsAre(HasSubstr("'green plays:' was not understood")));
  for (const std::string words : {"Spieler 2 ist dran", "side=2", "2"})
    EXPECT_THAT(read(words + '\n' + level("1", "2", "0")), is_in_doubt()) << words;
  EXPECT_THAT(read("x to move\n" + level("x", "o") + "o to move"), is_in_doubt());
}

TEST(Turn, WordsThatNameNoSideChangeNothing) {
  for (const std::string words :
       {"Puzzle 2", "Club night, 2025-01-02", "A 7x6 board", "Score: -1", "What to play?",
        "Legal moves: 1 2 3", "Turn 3", "Move 2: Player o played column 4.", "Player o enter move: 4.",
        "I play o in column 4."}) {
    for (const std::string& board : {level("x", "o"), level("1", "2", "0")})
      EXPECT_THAT(read(words + '\n' + board), ElementsAre(seen("34"))) << words << board;
  }
}

TEST(Turn, ACaptionCountsInEveryFormat) {
  const Board board = board_of("3456");
  for (const std::string& text :
       {"# O to move\n" + as_open_spiel(board), as_open_spiel(board) + "O", as_kaggle_board(board) + "\n2",
        "Player 2 to move\n" + with_fields("\"id\":2"), with_fields("\"id\":2") + "\nPlayer 2 to move",
        with_fields("\"id\":2") + " # 2 to move", "O to move\n" + as_uci(board),
        as_uci(board) + "\nO to move", as_uci(board) + ",o to move",
        "O to move " + replaced(as_uci(board), ",", ""), std::string("7/7/7/7/7/2xoxo1 o 3"),
        with_fields("\"current_player\":2"), with_fields("\"turn\":\"PLAYER_2\""),
        with_fields("\"nextPlayer\":2.0"), with_fields("\"moves\":[4,3,6,5]"),
        with_fields("\"history\":[3,2,5,4]"), with_fields("\"first_player\":2"),
        with_fields("\"status\":\"Player 2 to move\""),
        "{\"observation\":" + with_fields("\"to_play\":2") + '}'}) {
    EXPECT_THAT(read(text), ElementsAre(seen("4365"))) << text;
  }
}

TEST(Turn, FieldsThatAreNotUnderstoodGiveNoScore) {
  for (const std::string fields :
       {R"("mark":2)", R"("player":1)", R"("current_player":0)", R"("turn":"Robin")", R"("am_zug":2)",
        R"("isRedTurn":false)", R"("last":{"player":1})", R"("you":"yellow")"}) {
    EXPECT_THAT(read(with_fields(fields)), is_in_doubt()) << fields;
    EXPECT_THAT(read_with("2", with_fields(fields)), ElementsAre(seen("4365"))) << fields;
    EXPECT_THAT(read(with_fields(fields, "345")), ElementsAre(seen("345"))) << fields;
  }
  for (const std::string fields :
       {R"("mark":1,"step":2)", R"("score":-1,"winner":2)", R"("turn":5)", R"("player1":"Robin")"})
    EXPECT_THAT(read(with_fields(fields)), ElementsAre(seen("3456"))) << fields;
}

TEST(Turn, AColumnOfATableCountsLikeAField) {
  std::string header;
  for (int cell = 1; cell <= 42; ++cell) header += "pos_" + std::to_string(cell) + ',';
  const std::string cells = as_kaggle_board(board_of("3456")).substr(1, 83);
  EXPECT_THAT(read(header + "turn\n" + cells + ",2\n" + cells + ",1"),
              ElementsAre(seen("4365"), seen("3456")));
  EXPECT_THAT(read(header + "player\n" + cells + ",2"), is_in_doubt());
  EXPECT_THAT(read(header + "winner\n" + cells + ",2"), ElementsAre(seen("3456")));
}

TEST(Turn, ASideThatContradictsTheInputIsAnError) {
  const std::array<std::string, 3> faults[] = {
      {"x", as_open_spiel(board_of("4")), "--to-move x does not fit the board, where x has one more disc"},
      {"o", as_open_spiel(board_of("44")), "--to-move o does not fit the board, which only x can have begun"},
      {"red", level("x", "o"), "--to-move red names neither x nor o"},
      {"x", level("x", "o") + "O to move", "--to-move x contradicts 'O to move'"},
      {"2", "4455", "--to-move 2 does not fit the moves"},
      {"", with_fields("\"current_player\":1", "345"), "'current_player: 1' does not fit the board"}};
  for (const auto& [side, text, cause] : faults)
    EXPECT_THAT(read_with(side, text), ElementsAre(HasSubstr(cause)));
  EXPECT_THROW(read_game("4455", {.notation = {}, .to_move = "o"}), InvalidInput);
  EXPECT_THROW(read_with("somebody", "4455"), InvalidInput);
  EXPECT_THAT(read_with("o", "445\n" + as_open_spiel(board_of("4"))), ElementsAre(seen("445"), seen("4")));
}

TEST(Turn, ABoardThatTheSecondMarkBeganIsReadInEveryFormat) {
  Random random(15);
  for (int round = 0; round < 60; ++round) {
    const Board board = random_open_game(random, Rules(), 1 + random.below(30)).board();
    for (const auto& [clean, x, o] : {std::array<std::string, 3>{as_open_spiel(board), "x", "o"},
                                      {as_uci(board), "x", "o"},
                                      {"{\"cells\":" + as_kaggle_board(board) + '}', "1", "2"}}) {
      const std::string text = replaced(replaced(replaced(clean, x, "?"), o, x), "?", o);
      EXPECT_THAT(read_with(board.to_move() == Player::x ? o : x, text), ElementsAre(seen(board))) << text;
    }
  }
  EXPECT_THAT(read("o,x" + as_uci(Board()).substr(3)), ElementsAre(seen("11")));
}

}  // namespace
}  // namespace connect4::testing
