#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "cli/program.hpp"
#include "cli/pseudo_terminal.hpp"
#include "connect4/notation.hpp"
#include "support/minimax.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::Not;

const std::string kMiddleGame = "55466554422442623";
/// The empty 9x9 board is far beyond any test's patience.
const Strings kEndless{"solve", "--size", "9x9", "--memory", "8"};

Strings with(Strings arguments, const Strings& more) {
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

TEST(Solve, AnswersArgumentsInEveryNotation) {
  const Finished solved = run_connect4({"solve", "4455", "4 4 5 5", "4,4,5,5", "44553"});
  EXPECT_EQ(solved.out, "4455 18\n4455 18\n4455 18\n44553 -18\n");
  EXPECT_EQ(solved.err, "");
  EXPECT_EQ(solved.status, 0);
  EXPECT_EQ(run_connect4({"solve", "--columns-from", "0", "3344"}).out, "3344 18\n");
  EXPECT_EQ(run_connect4({"solve", "--size", "11x4", "11,1,11,1,11,1"}).out, "11,1,11,1,11,1 19\n");
}

TEST(Solve, ScoresEveryColumn) {
  EXPECT_EQ(run_connect4({"solve", "-a", kMiddleGame}).out, kMiddleGame + " -4 0 -4 -4 0 -7 -12\n");
  EXPECT_EQ(run_connect4({"solve", "-aw", kMiddleGame}).out, kMiddleGame + " -1 0 -1 -1 0 -1 -1\n");
  const std::string tall = "44444442222222655656666646552711111137735771";
  EXPECT_EQ(run_connect4({"solve", "--all", "--size", "7x8", tall}).out,
            tall + " 2 -1000 5 -1000 6 -1000 1\n");
  EXPECT_THAT(run_connect4({"solve", "--all", "--json", "--size", "7x8", tall}).out,
              HasSubstr(R"("columns":[2,null,5,null,6,null,1],"best":[5]})"));
}

TEST(Solve, WritesJson) {
  EXPECT_THAT(
      lines_of(run_connect4({"solve", "--json", "4455", "48"}).out),
      ElementsAre(
          R"({"moves":"4455","to_move":"x","score":18,"outcome":"win","plies":3})",
          R"j({"error":"position 2 (48): move 2: there is no column 8 (columns are 1 to 7)","line":2})j"));
  EXPECT_EQ(run_connect4({"solve", "--json", "-w", "44553"}).out,
            R"({"moves":"44553","to_move":"o","score":-1,"outcome":"loss","plies":null})"
            "\n");
}

TEST(Solve, TheBestLineEndsTheGameAsTheScoreSays) {
  const std::string line = run_connect4({"solve", "--line", "4455"}).out;
  ASSERT_THAT(line, MatchesRegex("4455 18 line=[1-7]{3}\n"));
  EXPECT_EQ(board_of("4455" + line.substr(13, 3)).winner(), Player::x);
}

TEST(Solve, ABadLineIsNamedAndTheOthersAreAnswered) {
  const Finished solved = run_connect4({"solve"}, "4455\n4444444\n7171717\n44\x1b[2J\n71717171\n44553\n");
  EXPECT_EQ(solved.out, "4455 18\n44553 -18\n");
  EXPECT_THAT(lines_of(solved.err),
              ElementsAre("connect4: line 2: move 7: column 4 is full",
                          "connect4: line 3: move 7: the game is over (x wins)",
                          HasSubstr("line 4: move 3: '?' is not a column"),
                          "connect4: line 5: move 8: the game is already over (x wins)"));
  EXPECT_EQ(solved.status, 1);
}

TEST(Solve, AHugeLineIsRefusedOnce) {
  const Finished solved = run_connect4({"solve"}, std::string(5'000'000, '4') + "\n4455");
  EXPECT_EQ(solved.out, "4455 18\n");
  EXPECT_EQ(solved.err, "connect4: line 1: the line is longer than 4 MB\n");
}

TEST(Solve, AnEmptyLineIsTheEmptyBoardExceptInAFile) {
  EXPECT_EQ(run_connect4({"solve", "--size", "4x4"}, "\nstart\n").out, "start 0\nstart 0\n");
  const Home home;
  home.write("list.txt", "\xef\xbb\xbf# title\r\n\r\n4455 18  # won\r44553\t-18");
  const Finished solved = run({.arguments = {"solve", "--file", "list.txt"}, .home = &home});
  EXPECT_EQ(solved.out, "4455 18\n44553 -18\n");
  EXPECT_EQ(solved.status, 0);
}

TEST(Solve, NamesAFileThatCannotBeRead) {
  for (const std::string name : {"missing.txt", "."}) {
    const Finished refused = run_connect4({"solve", "--file", name});
    EXPECT_THAT(refused.err, HasSubstr("cannot read " + name));
    EXPECT_EQ(refused.status, 1);
  }
}

TEST(Solve, ManyLinesKeepTheirOrderAndItsOwnOutputReadsBack) {
  Random random(7);
  std::string input;
  std::string expected;
  for (int count = 0; count < 300; ++count) {
    const Game game = random_open_game(random, Rules(), 34);
    input += format_moves(game.moves()) + "\n";
    expected += format_moves(game.moves()) + " " + std::to_string(Minimax().score(game.board())) + "\n";
  }
  EXPECT_EQ(run_connect4({"solve", "--threads", "3"}, input).out, expected);
  for (const std::string option : {"-a", "-w", "--line"}) {
    EXPECT_EQ(run_connect4({"solve"}, run_connect4({"solve", option}, input).out).out, expected) << option;
  }
}

TEST(Solve, HoldsAConversation) {
  for (const std::string threads : {"1", "2"}) {
    Process solver({.arguments = {"solve", "--threads", threads}});
    for (int round = 0; round < 20; ++round) {
      solver.send("4455\n");
      EXPECT_EQ(solver.read_until("\n"), "4455 18\n");
    }
    solver.signal(SIGINT);
    EXPECT_EQ(solver.wait().status, -SIGINT);
  }
}

TEST(Solve, ATimeoutGivesBoundsThatLookLikeNoScore) {
  const Finished plain = run_connect4(with(kEndless, {"--timeout", "0.05", "start"}));
  EXPECT_THAT(plain.out, MatchesRegex("start -?[0-9]+\\.\\.-?[0-9]+\n"));
  EXPECT_EQ(plain.status, 0);
  EXPECT_THAT(
      run_connect4(with(kEndless, {"--timeout", "0.05", "--json", "start"})).out,
      ContainsRegex(
          R"("score":null,"outcome":null,"plies":null,"lower":-[0-9]+,"upper":[0-9]+,"complete":false)"));
}

TEST(Solve, AnAnswerIsNotHeldUpByTheNextSearchAndCtrlCKeepsIt) {
  Process solver({.arguments = with(kEndless, {"121212", "121212", "start", "5"})});
  solver.read_until("121212 38\n121212 38\n");
  solver.signal(SIGINT);
  const Finished stopped = solver.wait();
  EXPECT_EQ(stopped.status, -SIGINT);
  EXPECT_THAT(stopped.out, MatchesRegex("(121212 38\n){2}(start -?[0-9]+\\.\\.[0-9]+\n)?"));
  EXPECT_EQ(stopped.err, "");
}

TEST(Solve, EndsQuietlyWhenItsReaderLeaves) {
  Process solver({.arguments = {"solve"}});
  solver.close_output();
  solver.send("4455\n");
  solver.close_input();
  const Finished stopped = solver.wait();
  EXPECT_EQ(stopped.status, 1);
  EXPECT_EQ(stopped.err, "");
}

TEST(Solve, ReportsAFullDisk) {
  const auto fill_disk = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); };
  const Finished failed = run({.arguments = {"solve", "4455"}, .prepare = fill_disk});
  EXPECT_EQ(failed.status, 1);
  EXPECT_EQ(failed.err, "connect4: cannot write the output: No space left on device\n");
}

TEST(Solve, TheEnvironmentChoosesThePath) {
  EXPECT_EQ(run({.arguments = {"solve", "4455"}, .environment = {"CONNECT4_SIMD=portable"}}).out,
            "4455 18\n");
  const Finished refused = run({.arguments = {"solve", "4455"}, .environment = {"CONNECT4_SIMD=mmx"}});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("CONNECT4_SIMD"));
}

TEST(Solve, RefusesABoardBeyondTheSolver) {
  const Finished refused = run_connect4({"solve", "--size", "16x16", "start"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("128"));
}

TEST(Solve, OnATerminalItSaysWhatItWaitsForAndAnswersInWords) {
  PseudoTerminal terminal({.arguments = {"solve"}});
  terminal.wait_for("Waiting for positions");
  terminal.type("4455\r");
  EXPECT_THAT(terminal.wait_for("x wins in 2 moves"), HasSubstr("| | | |x|x| | |"));
  terminal.type("\x04");
  EXPECT_EQ(terminal.process().wait().status, 0);
}

TEST(Solve, OnATerminalItShowsProgressAndCtrlCGivesTheBounds) {
  PseudoTerminal terminal({.arguments = with(kEndless, {"start"})});
  terminal.wait_for("Searching: score from");
  terminal.type(kCtrlC);
  EXPECT_EQ(terminal.process().wait().status, -SIGINT);
  EXPECT_THAT(terminal.screen(), HasSubstr("Stopped early; proved so far: not known (score from"));
  EXPECT_THAT(terminal.screen(), Not(HasSubstr("Searching")));
}

TEST(Solve, ReproducesAPublishedTestFile) {
  const auto path = outside_data("pons/end-easy.txt");
  if (!path) GTEST_SKIP() << "no outside data";
  std::ifstream file(*path);
  const std::string expected(std::istreambuf_iterator<char>(file), {});
  EXPECT_EQ(run_connect4({"solve", "--file", *path}).out, expected);
}

}  // namespace
}  // namespace connect4::testing
