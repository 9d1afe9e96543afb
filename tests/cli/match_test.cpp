#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <csignal>

#include "program.hpp"

namespace connect4::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

/// An engine in shell that copies what it hears to standard error, and runs `on_go` for each move.
std::string echoing_engine(const std::string& on_go) {
  return "ugi:while read -r line; do echo \"< $line\" >&2; case $line in "
         "ugi) printf 'id name Mock \\033[1m\\r\\nugiok\\r\\n';; isready) echo readyok;; quit) exit;; go*) " +
         on_go + ";; esac; done";
}

TEST(MatchCommand, ReportsResultsAndEloAndRepeatsWithASeed) {
  const Strings arguments{"match", "medium", "beginner", "--games", "60", "--seed", "3", "--show-games"};
  const Finished finished = run_connect4(arguments);
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out,
              HasSubstr("Wins " + std::to_string(count_of(finished.out, " win\n")) + ", draws " +
                        std::to_string(count_of(finished.out, " draw\n")) + ", losses "));
  EXPECT_EQ(count_of(finished.out, " x "), 30U);
  EXPECT_THAT(finished.out, ContainsRegex("Elo difference \\+[0-9]+ \\+/- [0-9]+"));
  EXPECT_EQ(run_connect4(arguments).out, finished.out);
}

TEST(MatchCommand, PlaysOurOwnEngineOnAnotherBoard) {
  const Finished finished =
      run_connect4({"match", "ugi:'" + program_path() + "' ugi --level hard --seed 1", "beginner", "--games",
                    "4", "--size", "12x5", "--nodes", "5000", "--seed", "1", "--json"});
  EXPECT_EQ(finished.err, "");
  EXPECT_THAT(finished.out, AllOf(HasSubstr(R"({"a":{"name":"connect4 )"), HasSubstr(R"("wins":4,)"),
                                  HasSubstr(R"("elo":null)")));
}

TEST(MatchCommand, SpeaksTheProtocolAndReadsDigits) {
  const Finished finished =
      run_connect4({"match", echoing_engine("echo info depth 1; echo bestmove 1"),
                    echoing_engine("echo bestmove B ponder a"), "--games", "1", "--show-games"});
  EXPECT_THAT(finished.out, AllOf(HasSubstr("1212121 x win\n"), HasSubstr("Mock"), Not(HasSubstr("\033"))));
  EXPECT_THAT(finished.err, HasSubstr("< position startpos moves a b a\n< go movetime 100\n"));
  EXPECT_EQ(count_of(finished.err, "< uginewgame"), 2U);
  EXPECT_EQ(count_of(finished.err, "< quit"), 2U);
}

TEST(MatchCommand, RefusesAnEngineThatCannotTakeTheRules) {
  const auto play = [](const std::string& option, const std::string& flag, const std::string& value) {
    const std::string offering =
        echoing_engine("echo bestmove a").insert(4, "echo option name " + option + "; ");
    return run_connect4({"match", offering, "beginner", "--games", "1", flag, value});
  };
  for (const auto& [option, flag, value, cause] : std::vector<std::array<std::string, 4>>{
           {"hash type spin", "--size", "8x7", "no option 'size' to set to 8x7"},
           {"size of table type string", "--size", "8x7", "no option 'size'"},
           {"size type string", "--connect", "5", "no option 'connect' to set to 5"},
           {"size type combo default 7x6 var 7x6 var 9x7", "--size", "8x7", "'size' does not take 8x7"},
           {"size type combo default 9x7 var 9x7", "--size", "7x6", "'size' does not take 7x6"},
           {"connect type spin default 4 min 4 max 5", "--connect", "3", "'connect' does not take 3"},
           {"connect type spin default 4 min 4 max 5", "--connect", "6", "'connect' does not take 6"},
       }) {
    const Finished refused = play(option, flag, value);
    EXPECT_EQ(refused.status, 1) << option;
    EXPECT_THAT(refused.err, AllOf(HasSubstr(cause), Not(HasSubstr("< go"))));
  }
  EXPECT_THAT(play("Size type combo default 7x6 var 7x6 var 8x7", "--size", "8x7").err,
              HasSubstr("< setoption name Size value 8x7\n< isready"));
  EXPECT_THAT(play("connect type spin min 4 max 5", "--connect", "5").err,
              HasSubstr("< setoption name connect value 5\n< isready"));
}

TEST(MatchCommand, SendsNodesWithoutATime) {
  const auto heard = [](const std::string& on_go, Strings arguments) {
    arguments.insert(arguments.begin(), {"match", echoing_engine(on_go), "beginner", "--games", "1"});
    return run_connect4(arguments).err;
  };
  EXPECT_THAT(heard("echo bestmove a", {"--nodes", "9"}),
              AllOf(HasSubstr("< go nodes 9\n"), Not(HasSubstr("stop"))));
  EXPECT_THAT(heard("echo bestmove a", {"--depth", "3", "--movetime", "7"}),
              HasSubstr("< go depth 3 movetime 7\n"));
  EXPECT_THAT(heard("read next; echo then $next >&2; echo bestmove a", {"--nodes", "9", "--movetime", "7"}),
              AllOf(HasSubstr("< go nodes 9\nthen stop\n"), HasSubstr("when --movetime is up")));
}

TEST(MatchCommand, AGameThatIsRepeatedNarrowsNoInterval) {
  const std::string out = run_connect4({"match", echoing_engine("echo bestmove a"),
                                        echoing_engine("echo bestmove b"), "--games", "20"})
                              .out;
  EXPECT_THAT(out,
              AllOf(HasSubstr("Score 50.0% (95%: 9.5% to 90.5%)"), HasSubstr("Only 2 of the games differ")));
}

TEST(MatchCommand, ForfeitsEachFaultAndGoesOn) {
  struct Case {
    std::string on_go;
    std::string message;
    std::string count;
  };
  for (const auto& [on_go, message, count] : {
           Case{"exit 3", "crash: it exited with status 3", R"("crashes":2)"},
           Case{"kill -9 $$", "crash: it was killed by signal 9", R"("crashes":2)"},
           Case{"echo bestmove h", "played 'h', which is not a column", R"("illegal_moves":2)"},
           Case{"echo bestmove", "with no move", R"("illegal_moves":2)"},
           Case{"echo bestmove a", "played 'a', which is full", R"("illegal_moves":1)"},
       }) {
    const Finished finished = run_connect4(
        {"match", echoing_engine(on_go), echoing_engine("echo bestmove a"), "--games", "2", "--json"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_THAT(finished.out, HasSubstr(count));
  }
}

TEST(SlowMatchCommand, EndsAnEngineThatHangsOrBabbles) {
  // The sleep holds our standard error open, so the run would not finish if it were left behind.
  for (const char* on_go : {"sleep 600", "yes info", "yes | tr -d '\\n'"}) {
    const Finished finished =
        run_connect4({"match", "easy", echoing_engine(on_go), "--games", "2", "--timeout-each", "0.2"});
    EXPECT_THAT(finished.out, AllOf(HasSubstr("Wins 2"), HasSubstr("forfeited 2 games: hang")));
  }
}

TEST(MatchCommand, RefusesWhatIsNoEngineOrLevel) {
  const Finished missing = run_connect4({"match", "easy", "ugi:./no-such-engine"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.err, HasSubstr("does not run as a UGI engine: it exited with status 127"));
  EXPECT_EQ(run_connect4({"match", "easy", "ugi:"}).status, 2);
  EXPECT_EQ(run_connect4({"match", "easy", "human"}).status, 2);
  EXPECT_EQ(run_connect4({"match", "easy"}).status, 2);
}

TEST(MatchCommand, RefusesLimitsThatNoAgentWouldUse) {
  for (const Strings& command : {Strings{"match", "easy", "hard"}, {"grade", "easy"}, {"rate", "easy"}}) {
    for (const std::string option : {"--depth", "--movetime", "--nodes", "--timeout-each"}) {
      Strings arguments = command;
      arguments.insert(arguments.end(), {option, "3"});
      const Finished finished = run_connect4(arguments);
      EXPECT_EQ(finished.status, 2);
      EXPECT_THAT(finished.err, HasSubstr(option + " is only for a ugi:"));
    }
  }
  EXPECT_EQ(run_connect4({"match", "easy", "kaggle:agent.py", "--depth", "3"}).status, 2);
}

TEST(SlowMatchCommand, EndsAtTheTimeoutWithTheFinishedGames) {
  const Finished some = run_connect4({"match", "easy", "easy", "--games", "10000000", "--timeout", "1"});
  EXPECT_EQ(some.status, 0);
  EXPECT_THAT(some.out, HasSubstr("Wins"));
  EXPECT_THAT(some.err, HasSubstr("the time is up"));
  const Finished none = run_connect4(
      {"match", echoing_engine("sleep 600"), "easy", "--timeout", "0.2", "--timeout-each", "600"});
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.err, HasSubstr("before there was any result"));
}

TEST(MatchCommand, ReportsTheFinishedGamesAfterCtrlC) {
  Process program({{"match", echoing_engine("[ $once ] && sleep 600; once=1; echo bestmove z"), "easy",
                    "--timeout-each", "600"}});
  program.wait_until([&program] { return count_of(program.err(), "< go") == 2; });
  program.signal(SIGINT);
  const Finished finished = program.wait();
  EXPECT_EQ(finished.status, -SIGINT);
  EXPECT_THAT(finished.out, AllOf(HasSubstr("Wins 0, draws 0, losses 1"), Not(HasSubstr(": hang"))));
}

}  // namespace
}  // namespace connect4::testing
