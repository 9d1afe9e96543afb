#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "program.hpp"
#include "pseudo_terminal.hpp"

namespace connect4::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

class BookCommand : public ::testing::Test {
 protected:
  Finished connect4(const Strings& arguments, std::string_view input = "") const {
    return run({.arguments = arguments, .home = &home_}, input);
  }

  Finished build(const std::string& file, const Strings& more = {}) const {
    Strings arguments{"book", "build", file, "--size", "5x4", "--depth", "4"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return connect4(arguments);
  }

  /// Lists the first stage of `split.book` and solves it elsewhere.
  Strings score_lines() const {
    EXPECT_EQ(build("split.book", {"--list"}).out, "split.book.work/4.positions\n");
    return lines_of(connect4({"solve", "--size", "5x4", "--file", "split.book.work/4.positions"}).out);
  }

  void expect_the_same_as_a_plain_build(const std::string& file) const {
    ASSERT_EQ(build("plain.book").status, 0);
    EXPECT_EQ(home_.read(file), home_.read("plain.book"));
  }

  Home home_;
};

TEST_F(BookCommand, BuildsDescribesVerifiesAndUsesABook) {
  ASSERT_EQ(build("a.book", {"--follow", "6", "--breadth", "3"}).status, 0);
  const auto info = nlohmann::json::parse(connect4({"book", "info", "a.book", "--json"}).out);
  EXPECT_EQ(info["size"], "5x4");
  EXPECT_EQ(info["depth"], 4);
  EXPECT_EQ(info["stored"].size(), 7);
  EXPECT_EQ(connect4({"book", "verify", "a.book", "--count", "30"}).out,
            "30 positions solved again, 0 wrong\n");
  EXPECT_EQ(connect4({"solve", "--size", "5x4", "--book", "a.book", "-a", "3"}).out,
            connect4({"solve", "--size", "5x4", "-a", "3"}).out);
}

TEST_F(BookCommand, MergesScoresFromElsewhereHoweverTheyWereSaved) {
  const Strings lines = score_lines();
  std::string plain;
  std::string from_windows = "\xef\xbb\xbf# solved next door\r\n\r\n";
  for (std::size_t index = 0; index < lines.size(); ++index) {
    (index % 2 == 0 ? plain : from_windows) += lines[index] + (index % 2 == 0 ? "\n" : "\r\n");
  }
  home_.write("split.book.work/4.a.scores", plain);
  home_.write("split.book.work/4.b.scores", from_windows);
  ASSERT_EQ(build("split.book").status, 0);
  EXPECT_THAT(home_.read("split.book.work/4.positions"), IsEmpty());
  expect_the_same_as_a_plain_build("split.book");
}

TEST_F(BookCommand, IgnoresTheHalfLineThatAKillLeaves) {
  const Strings lines = score_lines();
  home_.write("split.book.work/4.own.scores", lines[0] + "\n" + lines[1].substr(0, 5) + "7");
  ASSERT_EQ(build("split.book").status, 0);
  EXPECT_EQ(lines_of(home_.read("split.book.work/4.positions")).size(), lines.size() - 1);
  expect_the_same_as_a_plain_build("split.book");
}

TEST_F(BookCommand, NamesABadScoreLine) {
  const Strings lines = score_lines();
  home_.write("split.book.work/4.a.scores", lines[0] + "\n1234 -3..5\n");
  const Finished result = build("split.book");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("4.a.scores, line 2: '1234 -3..5' is not moves and an exact score"));
}

TEST_F(BookCommand, TakesNoScoresThatAreNotExactOrAreForOtherRules) {
  const Strings lines = score_lines();
  const std::pair<Strings, std::string> ways[] = {{{"--size", "5x4", "--weak"}, "made with --weak"},
                                                  {{"--size", "5x4", "--weak", "--json"}, "an exact score"},
                                                  {{"--size", "5x4", "--all"}, "line 1: "},
                                                  {{"--size", "5x4", "--connect", "3"}, "other rules"},
                                                  {{"--size", "5x5", "--json"}, "other rules"},
                                                  {{"--size", "6x4", "--columns-from", "0"}, "other rules"}};
  const std::string list = home_.read("split.book.work/4.positions");
  for (auto [arguments, cause] : ways) {
    arguments.insert(arguments.begin(), "solve");
    home_.write("split.book.work/4.a.scores", connect4(arguments, list).out);
    const Finished refused = build("split.book");
    EXPECT_EQ(refused.status, 1) << arguments.back();
    EXPECT_THAT(refused.err, HasSubstr(cause));
    EXPECT_THAT(home_.list(), ::testing::ElementsAre("split.book.work"));
  }
  home_.write("split.book.work/4.a.scores", connect4({"solve", "--size", "5x4", "--json"}, list).out);
  ASSERT_EQ(build("split.book").status, 0);
  EXPECT_LT(count_of(home_.read("split.book.work/4.own.scores"), "\n"), lines.size());
  expect_the_same_as_a_plain_build("split.book");
}

TEST_F(BookCommand, FindsOneSignAmongExactScores) {
  const Strings lines = score_lines();
  int tried = 0;
  for (std::size_t weak = 0; weak < lines.size() && tried < 4; ++weak) {
    if (std::stoi(lines[weak].substr(5)) < 2) continue;
    std::string text;
    for (const std::string& line : lines)
      text += (line == lines[weak] ? line.substr(0, 5) + "1" : line) + "\n";
    home_.write("split.book.work/4.a.scores", text);
    EXPECT_THAT(build("split.book").err, HasSubstr("line " + std::to_string(weak + 1) + ": the score of"));
    std::filesystem::remove(home_.path() / "split.book.work/4.own.scores");
    ++tried;
  }
  EXPECT_GT(tried, 0);
}

TEST_F(BookCommand, ReplacesABookOnlyWhenAsked) {
  ASSERT_EQ(build("a.book", {"--follow", "5"}).status, 0);
  const std::string before = home_.read("a.book");
  EXPECT_EQ(build("a.book", {"--follow", "5"}).status, 0);
  for (const Strings& more : {Strings{}, {"--list"}, {"--follow", "6"}, {"--work", "new"}})
    EXPECT_THAT(build("a.book", more).err, HasSubstr("add --replace"));
  EXPECT_EQ(home_.read("a.book"), before);
  EXPECT_THAT(home_.list(), ::testing::ElementsAre("a.book", "a.book.work"));
  ASSERT_EQ(build("a.book", {"--replace"}).status, 0);
  expect_the_same_as_a_plain_build("a.book");
}

TEST_F(BookCommand, VerifyFindsWrongScores) {
  std::string all_won;
  for (const std::string& line : score_lines()) all_won += line.substr(0, 5) + "3\n";
  home_.write("split.book.work/4.own.scores", all_won);
  ASSERT_EQ(build("split.book").status, 0);
  const Finished result = connect4({"book", "verify", "split.book", "--count", "20", "--seed", "1"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("the book has 3, but the score is"));
}

TEST_F(BookCommand, ADamagedOrMismatchedBookIsRefusedAndLeftAlone) {
  ASSERT_EQ(build("a.book").status, 0);
  EXPECT_THAT(connect4({"solve", "--book", "a.book", "44"}).err, HasSubstr("is a book for 5x4, not for 7x6"));
  std::string bytes = home_.read("a.book");
  bytes[bytes.size() / 2] ^= 1;
  home_.write("a.book", bytes);
  for (const Finished& result :
       {connect4({"solve", "--size", "5x4", "--book", "a.book", "33"}), build("a.book")}) {
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("a.book: the book is damaged"));
  }
  EXPECT_EQ(home_.read("a.book"), bytes);
}

TEST_F(BookCommand, GoesOnFromAWorkFolderOfVersion1) {
  std::filesystem::copy(source_path("tests/book/samples/version-1.work"), home_.path() / "old.book.work");
  ASSERT_EQ(build("old.book", {"--list"}).status, 0);
  EXPECT_EQ(lines_of(home_.read("old.book.work/4.positions")).size(), score_lines().size() - 20);
  ASSERT_EQ(build("old.book").status, 0);
  expect_the_same_as_a_plain_build("old.book");
}

TEST_F(BookCommand, AWorkFolderServesOneSetOfRules) {
  ASSERT_EQ(build("a.book").status, 0);
  EXPECT_THAT(build("b.book", {"--connect", "3", "--work", "a.book.work"}).err,
              HasSubstr("holds other work"));
}

class SlowBookCommand : public BookCommand {};

TEST_F(SlowBookCommand, ShowsTheTimeLeftAndGoesOnAfterAKill) {
  const Strings arguments{"book", "build", "a.book", "--size", "6x7", "--depth", "8", "--threads", "1"};
  {
    PseudoTerminal terminal({.arguments = arguments, .home = &home_});
    terminal.wait_for(" left");
    terminal.process().signal(SIGKILL);
    terminal.process().wait();
  }
  const std::size_t total = lines_of(home_.read("a.book.work/8.positions")).size();
  const std::size_t solved = count_of(home_.read("a.book.work/8.own.scores"), "\n");
  EXPECT_GT(solved, 0);
  Strings listing = arguments;
  listing.push_back("--list");
  ASSERT_EQ(connect4(listing).status, 0);
  EXPECT_EQ(lines_of(home_.read("a.book.work/8.positions")).size(), total - solved);
}

TEST(SlowBenchCommand, PrintsNodesAndSpeed) {
  const auto result = nlohmann::json::parse(run_connect4({"bench", "--json"}).out);
  EXPECT_GT(result["nodes"], 100'000);
  EXPECT_GT(result["nodes_per_second"], 0);
}

}  // namespace
}  // namespace connect4::testing
