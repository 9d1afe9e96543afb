#include <array>

#include "import/reading.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using Palette = std::array<std::string, 3>;

struct Layout {
  std::string open;
  std::string between;
  std::string close;
};

template <class Item>
Item any_of(Random& random, const std::vector<Item>& items) {
  return items[static_cast<std::size_t>(random.below(static_cast<int>(items.size())))];
}

/// The lines of a board in a random style. Where the marks do not show who moved first, a caption does.
std::vector<std::string> in_random_style(const Board& board, Random& random) {
  const Rules& rules = board.rules();
  auto marks = any_of<Palette>(random, {{".", "x", "o"},
                                        {"_", "X", "O"},
                                        {"-", "R", "Y"},
                                        {"0", "1", "2"},
                                        {"0", "1", "-1"},
                                        {".", "1", "2"},
                                        {"⚪", "🔴", "🟡"},
                                        {"⚫", "🔴", "🔵"},
                                        {"·", "●", "○"},
                                        {" ", "X", "O"},
                                        {"0.0", "1.0", "2.0"},
                                        {"*", "A", "B"},
                                        {"None", "red", "yellow"}});
  const bool is_swapped = random.below(3) == 0;
  if (is_swapped) std::swap(marks[1], marks[2]);
  std::vector<Layout> layouts{{"|", "|", "|"}, {"| ", " | ", " |"}, {"│", "│", "│"},
                              {"", " | ", ""}, {"", ",", ""},       {"", "\t", ""}};
  if (marks[0] != " ")
    layouts.insert(layouts.end(), {{"", " ", ""}, {"| ", " ", " |"}, {"[", ", ", "]"}, {"[", "][", "]"}});
  if (marks[0].size() != 3 && marks[0] != "None" && marks[0] != " " && marks[0] != "0")
    layouts.push_back({"", "", ""});
  const Layout layout = any_of(random, layouts);
  const int row_labels = layout.open == "[" ? 0 : random.below(5);
  const std::string indent(random.below(2) * 4, ' ');
  const std::string rule =
      any_of<std::string>(random, {"", "", std::string(29, '-'), "+---+---+---+", "========="});
  const bool has_inner_rules = !rule.empty() && random.below(3) == 0;

  std::string labels;
  const int first_label = random.below(3);
  for (int column = 0; column < rules.width(); ++column) {
    labels += ' ' + (first_label == 2 ? std::string{static_cast<char>('a' + column)}
                                      : std::to_string(first_label + column));
  }
  const int labels_place = random.below(3);
  std::vector<std::string> lines;
  if (labels_place == 0) lines.push_back(labels);
  if (!rule.empty() && random.below(2) == 0) lines.push_back(rule);
  for (int row = rules.height() - 1; row >= 0; --row) {
    std::string line = indent;
    if (row_labels > 2) {
      line += std::to_string(row_labels == 3 ? row + 1 : rules.height() - 1 - row);
      line += layout.open.empty() && !layout.between.empty() ? layout.between : " ";
    }
    for (int column = 0; column < rules.width(); ++column) {
      const Board::Disc disc = board.at({column, row});
      line += (column == 0 ? layout.open : layout.between) + marks.at(disc ? 1 + static_cast<int>(*disc) : 0);
    }
    lines.push_back(line + layout.close);
    if (!rule.empty() && (row == 0 || has_inner_rules)) lines.push_back(rule);
  }
  if (labels_place == 1) lines.push_back(labels);
  if (is_swapped || !(marks[1] == "x" || marks[1] == "X" || marks[1][0] == '1') || random.below(4) == 0) {
    const std::string caption = marks.at(1 + static_cast<int>(board.to_move())) + " to move";
    lines.insert(random.below(2) == 0 ? lines.begin() : lines.end(), caption);
  }
  return lines;
}

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

TEST(DrawingStyles, ABoardIsReadRightlyOrRefusedAndNeverMisread) {
  constexpr int kRounds = 2000;
  Random random(13);
  int refused = 0;
  for (int round = 0; round < kRounds; ++round) {
    const Rules rules = round % 4 == 0 ? Rules(4 + random.below(9), 4 + random.below(9)) : Rules();
    const Game game = random_game(random, rules);
    const Board& board = game.board_at(random.below(game.ply() + 1));
    const std::string text = joined(in_random_style(board, random));
    const std::vector<PositionRecord> records = records_of(text, "", {{rules, random.below(2)}});
    for (const PositionRecord& record : records) {
      if (!record.position) continue;
      EXPECT_EQ(seen(record.position->board), seen(board)) << text;
    }
    refused += records.size() != 1 || !records[0].position ? 1 : 0;
  }
  EXPECT_LT(refused, kRounds / 100);
}

TEST(DrawingStyles, NoPartOfADamagedBoardIsScored) {
  Random random(14);
  for (int round = 0; round < 1000; ++round) {
    const Board board = random_open_game(random, Rules(), 2 + random.below(30)).board();
    std::vector<std::string> lines = in_random_style(board, random);
    const auto line = lines.begin() + random.below(static_cast<int>(lines.size()));
    if (line->ends_with("to move")) continue;
    if (random.below(2) == 0) {
      lines.erase(line);
    } else {
      lines.insert(line, std::string(*line));
    }
    for (const PositionRecord& record : records_of(joined(lines), "", {{Rules(), random.below(2)}})) {
      if (!record.position) continue;
      EXPECT_EQ(seen(record.position->board), seen(board)) << joined(lines);
    }
  }
}

}  // namespace
}  // namespace connect4::testing
