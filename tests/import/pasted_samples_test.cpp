#include <filesystem>
#include <fstream>
#include <map>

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
  for (const auto& entry : std::filesystem::directory_iterator(CONNECT4_PASTED)) {
    const std::string name = entry.path().stem();
    std::vector<std::string> expected =
        unusual.contains(name) ? unusual.at(name) : std::vector<std::string>{"44453356"};
    for (std::string& moves : expected) moves = seen(moves);
    const std::string text = contents(entry.path());
    for (const std::string& saved :
         {text, "\xef\xbb\xbf" + replaced(text, "\n", "\r\n"), "```\n" + text + "```"}) {
      std::vector<std::string> found;
      for (const PositionRecord& record : read_positions(saved)) {
        found.push_back(record.position ? seen(record.position->board) : render(record.cause));
      }
      EXPECT_EQ(found, expected) << name;
    }
    if (expected.size() == 1) {
      EXPECT_EQ(seen(read_game(text).position->board), expected[0]) << name;
    }
    ++samples;
  }
  EXPECT_EQ(samples, 28);
}

}  // namespace
}  // namespace connect4::testing
