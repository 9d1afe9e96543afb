// The program where the system lets it down.

#include <gmock/gmock.h>

#include <csignal>

#include "cli/pseudo_terminal.hpp"
#include "connect4/saved_game.hpp"

namespace connect4::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

/// Runs a shell command in which "$0" is the program.
Finished shell(const std::string& command, const Home& home = {}) {
  return run({.arguments = {"-c", command, program_path()}, .home = &home, .program = "/bin/sh"});
}

TEST(Hardship, EveryCommandReportsAFullDisk) {
  for (const std::string command :
       {"--help", "move 4455", "review 4455", "puzzle", "match easy easy --games 2", "grade easy 4455",
        "games", "book info", "play", "ugi"}) {
    const Finished full = shell("echo isready | \"$0\" " + command + " >/dev/full");
    EXPECT_EQ(full.status, 1) << command;
    EXPECT_THAT(full.err, HasSubstr("No space left")) << command;
  }
}

TEST(Hardship, ABookThatDoesNotFitLeavesTheOldOneAndTheScores) {
  const Home home;
  const std::string build = "\"$0\" book build a.book --replace --size 5x4 --depth ";
  ASSERT_EQ(shell(build + "6 && " + build + "1", home).status, 0);
  const std::string before = home.read("a.book");
  EXPECT_THAT(shell("ulimit -f 1; " + build + "6", home).err, HasSubstr("cannot write a.book"));
  EXPECT_EQ(home.read("a.book"), before);
  EXPECT_THAT(home.list(), ElementsAre("a.book", "a.book.work"));
}

TEST(Hardship, OutputNeverLandsInASavedGameThatTookAClosedStreamsPlace) {
  const Home home;
  ASSERT_EQ(shell("echo 4 | \"$0\" play --save game.json", home).status, 0);
  for (const std::string streams : {">&-", "<&- 2>&-", "<&- >&- 2>&-"}) {
    EXPECT_EQ(shell("\"$0\" play --resume game.json " + streams, home).status, 1) << streams;
    EXPECT_THAT(parse_saved_game(home.read("game.json")).game.moves(), ElementsAre(3)) << streams;
  }
}

TEST(Hardship, ALiveCommandSaysHowToBuildItsProgram) {
  const Home home;
  std::filesystem::copy(program_path(), home.path());
  for (const std::string command :
       {"serve", "invite http://127.0.0.1:1", "join http://127.0.0.1:1/#live=1"}) {
    const Finished refused = shell("./connect4 " + command, home);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(lines_of(refused.err), ElementsAre(HasSubstr("run `make`")));
  }
}

TEST(Hardship, AnEndlessSearchEndsWhenItsReaderLeaves) {
  Process solve({.arguments = {"solve", "--size", "11x10", "1,2,1,2,1,2", "start"}});
  solve.read_until("\n");
  solve.close_output();
  const Finished ended = solve.wait();
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(ended.err, IsEmpty());
}

TEST(Hardship, ASignalEndsASearchAndKeepsTheAnswersBeforeIt) {
  for (const int signal : {SIGTERM, SIGHUP}) {
    Process solve({.arguments = {"solve", "--size", "11x10", "1,2,1,2,1,2", "start"}});
    solve.read_until("\n");
    solve.signal(signal);
    const Finished ended = solve.wait();
    EXPECT_EQ(ended.status, -signal);
    EXPECT_EQ(ended.out, "1,2,1,2,1,2 52\n");
  }
}

TEST(Hardship, AnOutsideEngineDoesNotOutliveASignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // The engine has our standard error, so that stays open for as long as it lives.
    Process match({.arguments = {"match", "ugi:read line; echo started >&2; exec sleep 600", "easy"}});
    match.wait_until([&] { return !match.err().empty(); });
    match.signal(signal);
    EXPECT_EQ(match.wait().status, -signal);
  }
}

TEST(Hardship, CtrlCEndsAShellLoop) {
  for (const auto& [command, prompt] : {std::pair{"solve", "Waiting for positions"}, {"play", "x to move"}}) {
    PseudoTerminal loop(
        {.arguments = {"-c", R"(for n in 1 2; do "$0" $1; exit 7; done)", program_path(), command},
         .program = "/bin/bash"});
    loop.wait_for(prompt);
    loop.type(kCtrlC);
    EXPECT_EQ(loop.process().wait().status, -SIGINT) << command;
  }
}

TEST(Hardship, ASignalThatWasIgnoredStaysIgnored) {
  for (const int signal : {SIGINT, SIGHUP}) {
    for (const Strings& arguments : {Strings{"play"}, Strings{"play", "--plain"}}) {
      const bool is_plain = arguments.size() > 1;
      PseudoTerminal terminal(
          {.arguments = arguments, .prepare = [signal] { std::signal(signal, SIG_IGN); }});
      terminal.wait_for(is_plain ? "Player x" : "x to move");
      terminal.process().signal(signal);
      terminal.type(is_plain ? "4\r" : "4");
      terminal.wait_for(is_plain ? "Player o" : "o to move");
      terminal.process().signal(SIGTERM);
      EXPECT_EQ(terminal.process().wait().status, -SIGTERM);
    }
  }
}

TEST(Hardship, ALineThatNeverEndsIsGivenUpOn) {
  for (const std::string command : {"solve", "play", "ugi"}) {
    const Finished endless = shell("(echo 4455; exec cat /dev/zero) | \"$0\" " + command);
    EXPECT_EQ(endless.status, 1) << command;
    EXPECT_THAT(endless.err, HasSubstr("a line goes on for more than 64 MB")) << command;
    EXPECT_TRUE(command != "solve" || endless.out == "4455 18\n");
  }
}

TEST(Hardship, AFileNameInAMessageIsHarmlessAndLeavesRoomForTheCause) {
  const std::string name = "\x1b[2J" + std::string(5000, 'a');
  for (const Strings& arguments :
       {Strings{"book", "info", name}, {"solve", "--file", name}, {"play", "--resume", name}}) {
    const std::string message = run_connect4(arguments).err;
    EXPECT_THAT(message, StartsWith("connect4: cannot read ?[2J"));
    EXPECT_THAT(message, HasSubstr("File name too long"));
    EXPECT_LT(message.size(), 300);
  }
}

// The sanitizers cannot run under a cap on the address space.
TEST(SlowHardship, UnderACapTheTableAndTheThreadsShrink) {
  for (const std::string cap : {"1048576", "65536"}) {
    for (const std::string options : {"--memory 1000", "--memory 500000", "--memory 900 --threads 1024"}) {
      const Finished capped =
          shell("ulimit -v " + cap + "; yes 226744515337 | head -n 3000 | \"$0\" solve --no-book " + options);
      EXPECT_EQ(capped.status, 0) << options << capped.err;
      EXPECT_EQ(count_of(capped.out, "226744515337 7\n"), 3000) << options;
    }
  }
}

TEST(SlowHardship, UnderACapWhatIsPastALimitIsRefused) {
  const Home home;
  home.write("huge", "connect4 book\n");
  std::filesystem::resize_file(home.path() / "huge", std::uintmax_t{3} << 30);
  home.write("deep.json", std::string(60'000, '['));
  const std::pair<std::string, std::string> refusals[] = {
      {"book info huge", "at most 512 MB"},
      {"play --resume huge", "larger than 64 KB"},
      {"solve --file huge", "longer than 4 MB"},
      {"play --resume deep.json", "nested more than 32 deep"},
      {"solve --file deep.json", "nested more than 32 deep"},
      {"book build a.book --depth 14", "up to 13 discs"}};
  for (const auto& [command, cause] : refusals) {
    const Finished refused = shell("ulimit -v 1048576; \"$0\" " + command, home);
    EXPECT_EQ(refused.status, 1) << command;
    EXPECT_THAT(refused.err, HasSubstr(cause));
    EXPECT_LT(refused.err.size(), 400) << command;
  }
}

}  // namespace
}  // namespace connect4::testing
