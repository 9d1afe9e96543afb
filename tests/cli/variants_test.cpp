#include <gmock/gmock.h>

#include <filesystem>

#include "cli/pseudo_terminal.hpp"
#include "cli/variant_games.hpp"

namespace connect4::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(PlainVariants, EachIsPlayedUndoneSavedAndReviewed) {
  for (const VariantGame& game : variant_games()) {
    const Home home;
    std::string input;
    for (const std::string& word : game.words()) input += word + "\n";
    const std::string last = game.words().back() + "\n";
    input.resize(input.size() - last.size());
    const Finished first =
        run({.arguments = {"play", "--variant", game.variant, "--save", "g.json"}, .home = &home},
            input + "undo\nredo\nrules\n");
    EXPECT_THAT(first.out, HasSubstr("Took back"));
    EXPECT_THAT(home.read("g.json"), HasSubstr(R"("version": 2)"));
    EXPECT_THAT(run({.arguments = {"play", "--resume", "g.json"}, .home = &home}, last).out,
                EndsWith(std::string("Player ") + game.winner + " Wins!\n"));
    EXPECT_THAT(run({.arguments = {"review", "g.json", "--json", "--timeout", "0.1"}, .home = &home}).out,
                HasSubstr(R"("game":")" + game.moves));
  }
}

TEST(PlainVariants, ARefusedPopOrDrawCostsNoTurn) {
  const std::string out =
      run_connect4({"play", "--variant", "popout"}, "p4\np9\ndraw\n4\n4\nPop 4.\nhistory\n").out;
  for (const char* const text : {"The bottom of column 4 holds no disc of x's.", "p9 is not a valid pop",
                                 "only on a full board", "Move 3: Player x popped column 4."})
    EXPECT_THAT(out, HasSubstr(text));
  EXPECT_THAT(
      run_connect4({"play", "--variant", "popout", "--size", "4x4", "--moves", "1212212134344343"}, "draw\n")
          .out,
      EndsWith("The game is a draw.\n"));
}

TEST(PlainVariants, TheSampleOfVersion2Opens) {
  const Home home;
  std::filesystem::copy_file(source_path("tests/formats/samples/game-v2.json"), home.path() / "g.json");
  const std::string out =
      run({.arguments = {"play", "--resume", "g.json", "--first", "human"}, .home = &home}, "history\n").out;
  EXPECT_THAT(out, HasSubstr("| | | |o|o| | |"));
}

TEST(PlainOpenings, TheComputerTakesOverAWinningDiscAndAPersonIsAsked) {
  EXPECT_THAT(run_connect4({"play", "--opening", "pie", "--second", "easy"}, "4\n").out,
              HasSubstr("I choose to play x.\nPlayer o enter move: "));
  const std::string out =
      run_connect4({"play", "--opening", "swap", "--first", "easy"}, "4\nx\nundo\no\n").out;
  for (const char* const text :
       {"I play o in column", "Type x to take over x", "You choose to play x.\nI play o",
        "Took back the choice of side.", "You choose to play o.\nPlayer o"})
    EXPECT_THAT(out, HasSubstr(text));
}

TEST(VariantCommands, SolveGivesTheOutcomeAndThePliesOfEveryKindOfMove) {
  const std::string json =
      run_connect4({"solve", "--variant", "popout", "--size", "4x4", "--connect", "3", "-a", "--json", "12"})
          .out;
  EXPECT_THAT(json,
              ::testing::ContainsRegex(
                  R"("outcome":"[a-z]+","plies":[0-9]+,.*"pops":.-?[0-9]+,null,null,null.,"draw":null)"));
  EXPECT_THAT(run_connect4({"solve", "--variant", "misere", "-w", "start"}).out, "start -1\n");
  EXPECT_THAT(run_connect4({"solve", "--variant", "five-in-a-row", "--json", "223344"}).out,
              HasSubstr(R"("outcome":"win","plies":1)"));
  const Strings all{"solve", "--variant", "popout", "--size", "4x4", "--connect", "3", "-a", "--line"};
  const std::string lines = run_connect4(all, "1\n11p1\n1 2 p1\n").out;
  EXPECT_EQ(lines_of(lines).size(), 3);
  EXPECT_EQ(run_connect4(all, lines).out, lines);
}

TEST(VariantCommands, ALineUnderOtherRulesIsReportedAndTheRestIsAnswered) {
  const std::string popout = "https://x.example/#v=2&variant=popout&moves=112233";
  const Finished table = run_connect4({"solve", "--csv", "--all", "112233", popout});
  EXPECT_EQ(lines_of(table.out).size(), 2);
  EXPECT_THAT(table.err, HasSubstr("a table of its own"));
  const Finished plans = run_connect4({"explain", "--plain", popout, "112233"});
  EXPECT_EQ(plans.status, 1);
  EXPECT_THAT(plans.out, HasSubstr("112233: x to move"));

  const Home home;
  home.write("k.py", "def agent(observation, configuration):\n    return 3\n");
  const std::string misere = "https://x.example/#v=2&variant=misere&size=4x4&moves=1122";
  EXPECT_THAT(run({.arguments = {"grade", "kaggle:k.py", misere, "--no-ladder"}, .home = &home}).err,
              HasSubstr("not for"));
}

TEST(VariantCommands, PopsAreReadInEveryFormOfAListAndASlipIsNoScore) {
  const Strings solve{"solve", "--variant", "popout", "--size", "4x4", "--connect", "3"};
  const std::string expected = run_connect4(solve, "44p4\n").out;
  EXPECT_THAT(expected, HasSubstr("44p4 "));
  for (const std::string line : {"1. 4 4 2. p4", "4-4-p4", "moves: 4 4 p4", "Moves: 44p4",
                                 "position startpos moves 4 4 p4", R"([4, 4, "p4"])"})
    EXPECT_EQ(run_connect4(solve, line + "\n").out, expected) << line;
  for (const std::string line : {"4413 221", "4 4 13"})
    EXPECT_EQ(run_connect4(solve, line + "\n").status, 1) << line;
}

TEST(VariantCommands, TheJsonOfAKeptGameIsReadUnderItsOwnRules) {
  const Strings solve{"solve", "--variant", "misere", "--size", "4x4", "--connect", "3", "1213"};
  const std::string json = R"({"size":"4x4","connect":3,"variant":"misere","moves":"1213"})";
  EXPECT_THAT(run_connect4(solve).out, HasSubstr("1213 -"));
  EXPECT_EQ(run_connect4({"solve"}, json + "\n").out, run_connect4(solve).out);
}

TEST(VariantCommands, AnEngineIsToldTheVariantAndAMatchHasItsOpening) {
  for (const VariantGame& game : variant_games()) {
    const Finished match =
        run_connect4({"match", "ugi:" + program_path() + " ugi --level easy", "easy", "--games", "4",
                      "--seed", "1", "--variant", game.variant, "--opening", "pie", "--json"});
    EXPECT_THAT(match.out, HasSubstr(R"("games":4)"));
    EXPECT_EQ(match.err, "");
  }
}

TEST(VariantCommands, WhatAVariantLacksIsRefusedWithTheReason) {
  const std::vector<std::pair<Strings, std::string>> cases{
      {{"explain", "--variant", "misere", "4"}, "plans are for the standard game"},
      {{"puzzle", "--variant", "five-in-a-row"}, "puzzles are for the standard game"},
      {{"book", "build", "b", "--variant", "misere"}, "books are for the standard game"},
      {{"dataset", "--variant", "popout", "--count", "1"}, "not every draw can be proved"},
      {{"play", "--variant", "five-in-a-row", "--size", "7x6"}, "played on 9x6"},
      {{"play", "--opening", "pie", "--moves", "44"}, "chosen after 1 move"}};
  for (const auto& [arguments, cause] : cases) {
    const Finished refused = run_connect4(arguments);
    EXPECT_NE(refused.status, 0) << cause;
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
}

TEST(SlowVariantCommands, DataSetsAndGradesServeTheVariantsWithoutPops) {
  for (const std::string variant : {"misere", "five-in-a-row"}) {
    const std::string rows =
        run_connect4({"dataset", "--variant", variant, "--count", "20", "--seed", "1"}).out;
    EXPECT_EQ(lines_of(rows).size(), 20);
    EXPECT_EQ(run_connect4({"solve", "-a", "--variant", variant}, rows).out, rows);
    EXPECT_EQ(run_connect4({"grade", "hard", "--variant", variant, "--count", "10"}).status, 0);
  }
}

TEST(ScreenVariants, EachIsPlayedToItsEndWithItsRulesAtHand) {
  for (const VariantGame& game : variant_games()) {
    PseudoTerminal terminal({.arguments = {"play", "--variant", game.variant}});
    terminal.wait_for("x to move.");
    terminal.type("?");
    EXPECT_THAT(terminal.wait_for("Keys"), ::testing::ContainsRegex("PopOut: |Misere: |Five-in-a-Row: "));
    terminal.type("?" + game.moves);
    terminal.wait_for(game.winner + std::string(" wins!"));
  }
}

TEST(ScreenVariants, APopTakesTwoStepsByKeyOrMouse) {
  PseudoTerminal terminal({.arguments = {"play", "--variant", "popout", "--moves", "44"}});
  const auto [x, y] = terminal.find("p pop");
  terminal.type("p");
  terminal.wait_for("Pop which column?");
  terminal.type("p");
  terminal.wait_for("x to move.");
  terminal.click(x, y);
  terminal.wait_for("Pop which column?");
  terminal.click(22, 17);
  terminal.wait_for("xp4");
}

TEST(ScreenOpenings, TheSecondPlayerChoosesWithAKey) {
  PseudoTerminal terminal({.arguments = {"play", "--opening", "swap"}});
  terminal.wait_for("disc 1 of 3");
  terminal.type("444");
  terminal.wait_for("choose a side");
  terminal.type("x");
  terminal.wait_for("o to move.");
  terminal.wait_for("x  Player 2");
}

}  // namespace
}  // namespace connect4::testing
