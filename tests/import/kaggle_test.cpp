#include "connect4/saved_game.hpp"
#include "import/reading.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

const std::string kCells =
    "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,1,0,0,0,0,1]";
const std::string kObject = R"({"board":)" + kCells + "}";
const std::string kSeen = seen("227");

TEST(Kaggle, ReadsABoardInEveryWrapping) {
  for (const std::string& text :
       {kCells, kObject, R"({"observation":)" + kObject + R"(,"configuration":{"rows":6}})",
        "{'remainingOverageTime': 60, 'name': \"it's }\", 'done': False, 'x': None, 'board': " + kCells + "}",
        replaced(replaced(kObject, ",", ",\n    "), "{", "{\n  "), replaced(kObject, "1", "1.0"),
        replaced(kObject, "board", "Board"), replaced(kObject, "]", ",],"), "Exported boards\n\n" + kObject,
        "// note\n" + kObject + " # note", "[" + kObject + "]"}) {
    EXPECT_THAT(read(text), ElementsAre(kSeen)) << text;
  }
  EXPECT_THAT(read(R"({"board":[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,1,0,0],[0,1,2,2]],)"
                   R"("configuration":{"columns":4,"rows":5,"inarow":3}})"),
              ElementsAre(seen("2324", Rules(4, 5, 3))));
}

TEST(Kaggle, SeveralValuesShareAFile) {
  for (const std::string& text :
       {kObject + "\n" + kObject, kObject + kObject, "[" + kCells + "," + kCells + "]",
        "[\n  " + kObject + ",\n  " + kObject + "\n]"}) {
    EXPECT_THAT(read(text), ElementsAre(kSeen, kSeen)) << text;
  }
}

TEST(Kaggle, AnOuterListIsAnsweredBeforeItEnds) {
  const auto reader = make_position_reader("", {});
  std::vector<PositionRecord> records;
  reader->read_line("[", 1, records);
  reader->read_line(kObject + ",", 2, records);
  reader->pause(records);
  ASSERT_EQ(records.size(), 1U);
  EXPECT_EQ(records[0].line, 2U);
  reader->finish(records);
  EXPECT_EQ(render(records.back().cause), "the JSON is cut short");
}

TEST(Kaggle, AnEpisodeKeepsItsMovesAndColumnZeroIsNoFiller) {
  const Game game = game_of("1121314");
  const std::string episode = as_kaggle_episode(game);
  const std::string steps = episode.substr(episode.find("[["), episode.size() - episode.find("[[") - 1);
  SavedGame saved;
  saved.game = game;
  for (const std::string& text : {episode, steps, format_saved_game(saved)}) {
    const std::vector<PositionRecord> records = records_of(text);
    ASSERT_TRUE(records.at(0).position) << render(records[0].cause);
    EXPECT_EQ(records[0].position->moves, game.moves());
    EXPECT_EQ(records[0].origin, Origin::episode);
  }
}

TEST(Kaggle, AForfeitEndsAnEpisodeWithoutAMove) {
  const std::string start = R"({"steps":[[{},{}],[{"action":3},{"action":0}],[{"action":0},)";
  for (const std::string last :
       {R"({"action":9,"status":"INVALID"})", R"({"action":null,"status":"TIMEOUT"})",
        R"({"action":2,"status":"ERROR"})"}) {
    EXPECT_THAT(read(start + last + "]]}"), ElementsAre(seen("4")));
  }
  EXPECT_THAT(read(start + R"({"action":7}]]})"), ElementsAre("line 1: step 2: the action is 7, not 0 to 6"));
  EXPECT_THAT(read(replaced(as_kaggle_episode(game_of("45")), R"("action":4)", R"("action":5)")),
              ElementsAre("line 1: the episode's actions do not lead to the board of its last step"));
}

TEST(Kaggle, AnEpisodeKeepsTheNamesOfItsTeams) {
  const std::string episode =
      R"({"info":{"TeamNames":["Zoë","a\u001bb"]},)" + as_kaggle_episode(game_of("45")).substr(1);
  EXPECT_THAT(read_game(episode).names, ElementsAre("Zoë", "a?b"));
}

TEST(Kaggle, AReplayFromTheGameArenaIsReadWithItsRulesAndNames) {
  const std::string replay = R"({"configuration":{"openSpielGameName":"connect_four",
      "openSpielGameParameters":{"columns":8,"rows":7,"x_in_row":5}},
    "info":{"TeamNames":["One","Two"],"actionHistory":["3","0","7"]},
    "steps":[[{"action":{"submission":-1}},{"action":{"submission":-1}}]]})";
  const PositionRecord record = read_game(replay);
  EXPECT_THAT(record.position->moves, ElementsAre(3, 0, 7));
  EXPECT_EQ(record.position->board.rules(), Rules(8, 7, 5));
  EXPECT_THAT(record.names, ElementsAre("One", "Two"));
  EXPECT_TRUE(record.order_known());
  EXPECT_THAT(read(replaced(replay, "connect_four", "chess")), ElementsAre(HasSubstr("not of Connect Four")));
  EXPECT_THAT(read(replaced(replay, R"("7")", R"("8")")), ElementsAre(HasSubstr("step 3: the action")));
}

TEST(Kaggle, AStateFromTheGameArenaHasItsBottomRowFirst) {
  EXPECT_THAT(
      read(R"({"board": [["x",".",".","."], ["o",".",".","."], [".",".",".","."], [".",".",".","."]],)"
           R"("current_player": "x", "is_terminal": false})"),
      ElementsAre(seen("11", Rules(4, 4))));
}

TEST(Kaggle, ABadLineCostsNoOther) {
  const std::pair<std::string, std::string> faults[] = {
      {R"({"board":[0,0,)", "the JSON is cut short"},
      {R"({"boa)", "the JSON is cut short inside a string"},
      {R"({"board":[0 0]})", "the JSON is not valid near"},
      {R"({"board":[0,0]})", "a 7x6 board has 42 cells, not 2"},
      {R"({"board":[0,3]})", "board[1] is 3, not 0, 1 or 2"},
      {R"({"board":[1e999]})", "the JSON holds a number that is too large"},
      {R"({"board":[],"configuration":{"rows":"six"}})", R"("rows" is "six", not a whole number)"},
      {R"({"score":1})", "the JSON has neither"},
      {"oops", "'oops' is not a JSON object"},
      {std::string(100'000, '['), "the JSON is nested more than 32 deep"}};
  for (const auto& [line, cause] : faults) {
    EXPECT_THAT(read(kObject + "\n" + line + "\n" + kObject),
                ElementsAre(kSeen, StartsWith("line 2: " + cause), kSeen));
  }
  EXPECT_THAT(read("{\n  \"board\": [\n    0,\n    x\n  ]\n}\n" + kObject),
              ElementsAre(StartsWith("line 4: the JSON is not valid"), kSeen));
}

TEST(Kaggle, DeepNestingOverManyLinesIsRefusedOnce) {
  for (const std::string opening : {"[\n", "{\"a\":\n", "{\n\"a\":\n", "{\"a\":\n[\n"}) {
    std::string text;
    for (int line = 0; line < 1000; ++line) text += opening;
    EXPECT_THAT(read(text + kObject, "kaggle"), ElementsAre(HasSubstr("nested more than 32 deep"), kSeen))
        << opening;
  }
}

TEST(Kaggle, AListThatOnlyStartsWithABoardIsOneBadEntry) {
  EXPECT_THAT(read("[" + as_kaggle_board(Board()) + ",0,0,0]"),
              ElementsAre(HasSubstr("a row of the board has 42")));
}

TEST(Kaggle, AHugeValueIsRefusedOnce) {
  std::string text = "{\n\"board\": [\n";
  for (int line = 0; line < 50; ++line) text += '"' + std::string(100'000, 'a') + "\",\n";
  EXPECT_THAT(read(text + "]}\n" + kObject), ElementsAre(HasSubstr("larger than 4 MB"), kSeen));
}

}  // namespace
}  // namespace connect4::testing
