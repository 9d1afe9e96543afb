#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "connect4/random.hpp"
#include "formats/text.hpp"
#include "import/reading.hpp"

namespace connect4::testing {
namespace {

std::string contents(const std::filesystem::path& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(PastedSamples, EachGivesItsPositionsHoweverItsLinesEnd) {
  const std::map<std::string, std::vector<std::string>> unusual{
      {"inner-bars", {"4455"}},
      {"emoji-between-boards", {"44453356", "4455", "44453356"}},
      {"link-with-words", {"4455", "44"}},
      {"game-id-column", {"4455", "44453356"}},
      {"numbered-moves", {"445"}},
      {"match-games", {"2561562351352236444"}}};
  int samples = 0;
  for (const auto& entry : std::filesystem::directory_iterator(CONNECT4_IMPORT_TESTS "/pasted")) {
    const std::string name = entry.path().stem();
    std::vector<std::string> expected =
        unusual.contains(name) ? unusual.at(name) : std::vector<std::string>{"44453356"};
    for (std::string& moves : expected) moves = seen(moves);
    const std::string text = contents(entry.path());
    const ReadOptions options{.notation = {},
                              .to_move = name == "openml" ? "2" : first_mark_if_in_doubt(text)};
    for (const std::string& saved :
         {text, "\xef\xbb\xbf" + replaced(text, "\n", "\r\n"), "```\n" + text + "```"}) {
      std::vector<std::string> found;
      for (const PositionRecord& record : read_positions(saved, options)) {
        found.push_back(record.position ? seen(record.position->board) : render(record.cause));
      }
      EXPECT_EQ(found, expected) << name;
    }
    if (expected.size() == 1) {
      EXPECT_EQ(seen(read_game(text, options).position->board), expected[0]) << name;
    }
    ++samples;
  }
  EXPECT_EQ(samples, 28);
}

TEST(PastedSamples, HardCasesAreReadRightlyOrGetOneMessageWithTheirCause) {
  const std::map<std::string, std::string> causes{
      {"base36-columns.txt", "numbers with commas between them"},
      {"caption-colour.txt", "'green plays:' was not understood"},
      {"caption-verb.txt", "'O plays:' was not understood"},
      {"chat-status.txt", "set --to-move to red or yellow"},
      {"empty-minus-one.txt", "set --to-move to 1 or 0"},
      {"image-cells.txt", "links to pictures"},
      {"ludii-trial.txt", "the format of 'game=Connect Four.lud' cannot be told"},
      {"move-sentences.txt", "cannot be told"},
      {"moves-beside-board.txt", "text beside them"},
      {"offset-score.txt", "'31001' follows the moves but is not a score"},
      {"tagged-moves.txt", "cannot be told"},
      {"three-planes.txt", "planes of 0 and 1"}};
  const std::filesystem::path folder = CONNECT4_IMPORT_TESTS "/cases";
  std::istringstream table(contents(folder / "expected.tsv"));
  int cases = 0;
  for (std::string row; std::getline(table, row);) {
    std::array<std::string, 4> fields;
    std::istringstream cells(row);
    for (std::string& field : fields) std::getline(cells, field, '\t');
    const auto& [name, size, must, moves] = fields;
    if (cases++ == 0) continue;
    const Rules rules = size.empty() ? Rules() : parse_rules(size.substr(size.find(' ')));
    const std::string text = contents(folder / name);
    for (const std::string& saved : {text, replaced(text, "\n", "\r\n"), "```\n" + text + "```\n"}) {
      if (must != "read" && causes.contains(name)) {
        EXPECT_THAT(read(saved, "", {{rules}}), ElementsAre(HasSubstr(causes.at(name)))) << name;
        continue;
      }
      std::vector<std::string> expected;
      std::istringstream games(moves);
      for (std::string game; games >> game;) expected.push_back(seen(game, rules));
      EXPECT_EQ(read(saved, "", {{rules}}), expected) << name;
    }
  }
  EXPECT_EQ(cases, 24);
}

TEST(PastedSamples, ADamagedHardCaseNeverThrowsAndItsMessagesAreSafe) {
  const std::string letters = "xo012,;|/[]{}()\"\\ \n-.#:\x1b\xff";
  for (const auto& entry : std::filesystem::directory_iterator(CONNECT4_IMPORT_TESTS "/cases")) {
    Random random(entry.file_size());
    for (int round = 0; round < 20; ++round) {
      std::string text = contents(entry.path());
      for (int slips = 1 + random.below(4); slips > 0; --slips) {
        text.replace(random.below(static_cast<int>(text.size()) + 1), random.below(9), random.below(2),
                     letters[random.below(static_cast<int>(letters.size()))]);
      }
      for (const PositionRecord& record : read_positions(text)) {
        ASSERT_EQ(record.position.has_value(), record.cause.empty()) << text;
        ASSERT_EQ(render(record.cause), printable(render(record.cause), 400)) << text;
      }
    }
  }
}

}  // namespace
}  // namespace connect4::testing
