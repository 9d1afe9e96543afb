#include <algorithm>
#include <utility>

#include "connect4/arrangement.hpp"
#include "readers.hpp"
#include "table_text.hpp"

namespace connect4::formats {
namespace {

constexpr std::string_view kSpacing = " \t,;\"";

bool has_only(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

bool has_bars(std::string_view line) { return std::count(line.begin(), line.end(), '|') > 2; }

/// One letter for each cell of a row, in lower case, or `?` for a cell that holds more.
std::string cells_of(std::string_view line) {
  std::string cells;
  if (!has_bars(line)) {
    for (const char letter : line) {
      if (kSpacing.find(letter) == std::string_view::npos) cells += letter;
    }
    return lower_case(cells);
  }
  // A row's number or the plain game's prompt may stand outside the bars; a cell there is still a cell.
  for (std::size_t start = 0, end = 0; start <= line.size(); start = end + 1) {
    end = std::min(line.find('|', start), line.size());
    const std::string_view cell = trimmed(line.substr(start, end - start));
    const bool is_outside = start == 0 || end == line.size();
    if (is_outside && (cell.size() != 1 || !has_only(cell, "xoXO._"))) continue;
    cells += cell.empty() ? '.' : cell.size() == 1 ? cell[0] : '?';
  }
  return lower_case(cells);
}

bool is_column_numbers(std::string_view line) {
  const std::string cells = cells_of(line);
  // Where numbers have two digits, their tens stand on a line above.
  return cells.starts_with("1234") || cells.starts_with("0123") || cells.starts_with("abcd") ||
         (!has_bars(line) && has_only(cells, "1"));
}

bool is_row(std::string_view line) {
  if (is_column_numbers(line)) return false;
  const std::string cells = cells_of(line);
  if (has_bars(line)) return true;
  const auto known = static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), [](char letter) {
    return letter == 'x' || letter == 'o' || letter == '.' || letter == '_';
  }));
  return known > 2 && 2 * known > cells.size();
}

/// Kaggle draws "+---+---+" between the rows.
bool is_inner_rule(std::string_view line) { return has_only(line, "+-| ") && line.starts_with("+-"); }

/// Boards drawn top row first. Anything but a row ends a board.
class GridReader final : public PositionReader {
 public:
  explicit GridReader(const ReadOptions& options) : rules_(options.notation.rules) {}

  void read_line(std::string_view line, std::size_t number, std::vector<PositionRecord>& records) override {
    const std::string plain = plain_typing(line.substr(0, std::min(line.find('#'), kMaxRowBytes)));
    const std::string_view text = trimmed(plain);
    if (text.empty()) {
      // No board has just one row, so an empty line after the first means that the text is double-spaced.
      if (height_ == 1) double_spaced_ = true;
      if (!double_spaced_ || std::exchange(after_empty_line_, true)) finish(records);
    } else if (is_inner_rule(text)) {
      // Two in a row are the bottom of one board and the top of the next.
      if (std::exchange(after_rule_, true)) finish(records);
    } else if (is_row(text)) {
      add_row(cells_of(text), number);
    } else {
      finish(records);
      if (is_column_numbers(text) || (has_seen_row_ && is_prose(text))) return;
      records.push_back({number, std::nullopt, "'" + printable(text, 20) + "' is not a row of a grid"});
    }
  }

  void finish(std::vector<PositionRecord>& records) override {
    if (height_ == 0) return;
    try {
      records.push_back(fault_ ? *fault_ : PositionRecord{first_line_, position(), {}, Origin::board});
    } catch (const Error& error) {
      records.push_back({first_line_, std::nullopt, error.what()});
    }
    cells_.clear();
    height_ = 0;
    fault_.reset();
    double_spaced_ = false;
  }

 private:
  void add_row(const std::string& row, std::size_t number) {
    has_seen_row_ = true;
    after_empty_line_ = after_rule_ = false;
    if (height_++ == 0) {
      first_line_ = number;
      width_ = row.size();
    }
    if (fault_) return;
    const std::size_t unknown = row.find_first_not_of("xo._012");
    if (unknown != std::string::npos) {
      fault_ = {number, std::nullopt,
                "column " + std::to_string(unknown + 1) + " of this row holds '" +
                    printable(row.substr(unknown, 1)) + "', not x, o or an empty cell"};
    } else if (row.size() != width_) {
      fault_ = {number, std::nullopt,
                "this row has " + counted(static_cast<long long>(row.size()), "cell") +
                    ", but the top row of its grid has " + std::to_string(width_)};
    } else if (height_ > Rules::kMaxSide) {
      fault_ = {first_line_, std::nullopt, "the grid has too many rows; put an empty line between boards"};
    } else {
      cells_ += row;
    }
  }

  Position position() const {
    if (!has_only(cells_, "xo._") && !has_only(cells_, "012._")) {
      throw InvalidInput("the grid mixes letters with digits; is a 0 meant to be an o?");
    }
    const int width = static_cast<int>(width_);
    const int height = static_cast<int>(height_);
    // At the expected width, another height is more likely a lost row or a lost empty line than another game.
    if (width == rules_.width() && height != rules_.height()) {
      throw InvalidInput("the grid has " + counted(height, "row") + ", not " +
                         std::to_string(rules_.height()) +
                         "; draw every row, with an empty line between boards, or give its --size");
    }
    std::vector<Board::Disc> cells;
    for (const char letter : cells_) {
      cells.emplace_back();
      if (letter == 'x' || letter == '1') cells.back() = Player::x;
      if (letter == 'o' || letter == '2') cells.back() = Player::o;
    }
    return position_from_cells(Rules(width, height, rules_.connect()), cells);
  }

  Rules rules_;
  bool has_seen_row_ = false;
  bool double_spaced_ = false;
  bool after_empty_line_ = false;
  bool after_rule_ = false;

  std::size_t first_line_ = 0;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  std::string cells_;
  /// The first fault of the board being read, which is reported once the board ends.
  std::optional<PositionRecord> fault_;
};

}  // namespace

std::unique_ptr<PositionReader> make_grid_reader(const ReadOptions& options) {
  return std::make_unique<GridReader>(options);
}

bool looks_like_grid(std::string_view line, const Rules& /*rules*/) {
  if (is_inner_rule(line)) return true;
  const std::string cells = cells_of(line);
  if (is_column_numbers(line)) return has_bars(line);
  return is_row(line) && cells.find_first_of("xo._012") != std::string::npos &&
         std::count(cells.begin(), cells.end(), '?') < 2;
}

}  // namespace connect4::formats
