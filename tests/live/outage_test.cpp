#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <map>

#include "live/crowd.hpp"
#include "live/running_server.hpp"
#include "server/store.hpp"
#include "support/patience.hpp"

namespace connect4::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// The crowd itself checks, at every new connection, that nothing it has seen is lost or changed.
class LiveOutage : public ::testing::Test {
 protected:
  void run_until(const std::function<bool()>& done) {
    const auto deadline = Crowd::Clock::now() + kPatience;
    while (!done()) {
      if (Crowd::Clock::now() > deadline) throw std::runtime_error("the games stand still\n" + server.log());
      crowd.run();
    }
  }

  void play(int moves) {
    const std::size_t goal = crowd.tally().delays.size() + static_cast<std::size_t>(moves);
    run_until([&] { return crowd.tally().delays.size() >= goal; });
  }

  /// Everybody connects to a new process, and so compares what is on disk.
  void check_what_is_stored() {
    crowd.set_moving(false);
    server.kill();
    run_until([&] { return !crowd.is_settled(); });
    server.start();
    run_until([&] { return crowd.is_settled(); });
  }

  void limit_file_size(rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server.process().id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  }

  std::string health() const {
    return run({.arguments = {"curl", "-s", server.url() + "/health"}, .program = "/usr/bin/env"}).out;
  }

  RunningServer server;
  Crowd crowd{server.address(),
              {.games = 30, .interval = 40ms, .clock = TimeControl{10min, 1s}, .seed = 5, .repeats = true}};
};

TEST_F(LiveOutage, KillsAndDroppedConnectionsLoseNoMoveThatWasShown) {
  Random random(17);
  for (int kills = 0; kills < 12; ++kills) {
    for (int drops = random.below(20); drops >= 0; --drops) {
      play(1 + random.below(20));
      crowd.drop_somebody();
    }
    server.kill();
    for (int turns = random.below(30); turns > 0; --turns) crowd.run();
    server.start();
  }
  check_what_is_stored();
  EXPECT_THAT(server.log(), HasSubstr("ended"));
}

TEST_F(LiveOutage, AFullDiskShowsNoMoveAndPlayGoesOnWhenThereIsRoom) {
  play(100);
  limit_file_size(1);
  run_until([&] { return crowd.tally().unstored > 60; });
  EXPECT_EQ(health(), "cannot write to the disk\n");
  limit_file_size(RLIM_INFINITY);
  play(100);
  EXPECT_EQ(health(), "ok\n");
  limit_file_size(1);
  crowd.tally().unstored = 0;
  run_until([&] { return crowd.tally().unstored > 60; });
  check_what_is_stored();
}

TEST_F(LiveOutage, ABackupOfARunningServerHoldsEverythingShown) {
  play(100);
  crowd.set_moving(false);
  check_what_is_stored();
  const Launch back_up{.arguments = {"serve", "--data", "data", "--backup", "copy"}, .home = &server.home()};
  EXPECT_EQ(run(back_up).status, 0);
  EXPECT_THAT(run(back_up).err, HasSubstr("File exists"));

  server.kill();
  std::filesystem::remove_all(server.home().path() / "data");
  EXPECT_EQ(server.restore("copy").status, 0);
  check_what_is_stored();
}

TEST_F(LiveOutage, ACleanStopLeavesOneWholeFile) {
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
    play(40);
    server.process().signal(signal);
    EXPECT_EQ(server.process().wait().status, -signal);
    EXPECT_THAT(server.home().list("data"), ::testing::ElementsAre("live.sqlite3"));
    check_what_is_stored();
    crowd.set_moving(true);
  }
}

/// A backup with one game, and a killed server whose log has a second.
class LiveRestore : public ::testing::Test {
 protected:
  LiveRestore() {
    EXPECT_EQ(run({.arguments = {"serve", "--data", "data", "--backup", "copy"}, .home = &home}).status, 0);
    second = invite();
  }

  std::string invite() const {
    return lines_of(Process({.arguments = {"invite", server.url()}}).read_until("\n")).at(0);
  }
  bool has(const std::string& link) const {
    return cli::Store(home.path() / "data").read(link.substr(link.rfind('=') + 1)).has_value();
  }

  RunningServer server;
  const Home& home = server.home();
  std::string first = invite();
  std::string second;
};

TEST_F(LiveRestore, ReplacesTheStoreAndItsLogAndKeepsThem) {
  EXPECT_THAT(server.restore("copy").err, HasSubstr("in use by another server"));
  server.kill();
  constexpr uid_t kNobody = 65534;
  const uid_t owner = chown((home.path() / "data").c_str(), kNobody, kNobody) == 0 ? kNobody : getuid();
  const Finished restored = server.restore("copy");
  const Strings files = home.list("data");
  ASSERT_THAT(files, ::testing::ElementsAre("live.sqlite3", ::testing::StartsWith("replaced-")))
      << restored.err;
  EXPECT_THAT(restored.out, HasSubstr(files[1]));
  struct stat file{};
  ASSERT_EQ(stat((home.path() / "data/live.sqlite3").c_str(), &file), 0);
  EXPECT_EQ(file.st_uid, owner);
  EXPECT_TRUE(has(first));
  EXPECT_FALSE(has(second));
  EXPECT_EQ(server.restore("data/" + files[1]).status, 0);
  EXPECT_TRUE(has(second));
  EXPECT_THAT(home.list("data"), ::testing::SizeIs(3));
}

TEST_F(LiveRestore, RefusesABadFileAndChangesNothing) {
  server.kill();
  const std::string copy = home.read("copy");
  home.write("empty", "");
  home.write("text", std::string(5000, 't'));
  home.write("half", copy.substr(0, copy.size() / 2));
  home.write("altered", std::string(copy).replace(copy.find("opened"), 1, "x"));
  const Strings before = home.list("data");
  for (const auto& [file, cause] : std::map<std::string, std::string>{{"missing", "No such file"},
                                                                      {"site", "not a file"},
                                                                      {"empty", "not a store"},
                                                                      {"text", "not a database"},
                                                                      {"half", "malformed"},
                                                                      {"altered", "is damaged"},
                                                                      {"data/live.sqlite3", "own file"}}) {
    const Finished refused = server.restore(file);
    EXPECT_EQ(refused.status, 1) << file;
    EXPECT_THAT(refused.err, ::testing::AllOf(HasSubstr(file), HasSubstr(cause)));
    EXPECT_EQ(home.list("data"), before);
  }
  EXPECT_TRUE(has(second));
}

TEST_F(LiveRestore, PutsAnOldBackupOverADamagedStore) {
  server.kill();
  std::filesystem::remove_all(home.path() / "data");
  home.write("data/live.sqlite3", std::string(200, 'j'));
  EXPECT_EQ(server.restore(source_path("tests/live/samples/version-1.sqlite3")).status, 0);
  EXPECT_EQ(home.read("data/" + home.list("data").at(1)), std::string(200, 'j'));
  EXPECT_TRUE(has("=e47ed8f1db78c7b7"));
}

}  // namespace
}  // namespace connect4::testing
