#include <algorithm>

#include "connect4/arrangement.hpp"
#include "readers.hpp"
#include "table_text.hpp"

namespace connect4::formats {
namespace {

using Fields = std::vector<std::string_view>;

bool is_cell(std::string_view field) { return field == "x" || field == "o" || field == "b"; }

/// "a1", "a2" and so on: column by column, bottom up.
std::string cell_name(int index, const Rules& rules) {
  return static_cast<char>('a' + (index / rules.height())) + std::to_string(1 + (index % rules.height()));
}

bool is_header(const Fields& fields) {
  return std::find(fields.begin(), fields.end(), "a1") != fields.end() &&
         std::find(fields.begin(), fields.end(), "b1") != fields.end();
}

/// One board a row. Under a header that names the cells, they may stand in any order among other fields.
class UciReader final : public RowReader {
 public:
  explicit UciReader(const ReadOptions& options) : rules_(options.notation.rules) {}

 private:
  bool has_header() const override { return !places_.empty(); }

  void read_row(std::string_view row, std::size_t number, std::vector<PositionRecord>& records) override {
    if (is_comment(row)) return;
    require_short_row(row);
    const std::string text = lower_case(plain_typing(row));
    const Fields fields = split_fields(text, delimiter_of(text));
    if (fields.empty()) return;
    if (is_header(fields)) return read_header(fields);
    records.push_back({number, position_in(fields), {}, Origin::board});
  }

  void read_header(const Fields& names) {
    places_.clear();
    std::vector<std::size_t> places;
    for (int index = 0; index < rules_.cells(); ++index) {
      const auto found = std::find(names.begin(), names.end(), cell_name(index, rules_));
      if (found == names.end()) throw InvalidInput("the header lacks the cell " + cell_name(index, rules_));
      places.push_back(static_cast<std::size_t>(found - names.begin()));
    }
    places_ = std::move(places);
    header_fields_ = names.size();
  }

  /// Where the cells start in a row without a header. Other fields, the class among them, may stand round
  /// them.
  std::size_t first_cell(const Fields& fields) const {
    const auto is_letter = [](std::string_view field) { return field.size() == 1 && !is_number(field); };
    const auto first = std::find_if(fields.begin(), fields.end(), is_letter);
    const auto end = std::find_if(fields.rbegin(), fields.rend(), is_cell).base();
    const auto found = std::max<std::ptrdiff_t>(0, end - first);
    if (found != rules_.cells()) {
      throw InvalidInput("a UCI row has " + std::to_string(rules_.cells()) +
                         " cells of x, o or b, but this has " + std::to_string(found));
    }
    return static_cast<std::size_t>(first - fields.begin());
  }

  Position position_in(const Fields& fields) const {
    const bool by_name = !places_.empty();
    // R writes each row's name first, with no heading over it.
    const bool has_row_name = fields.size() == header_fields_ + 1 && is_number(fields[0]);
    const std::size_t first = !by_name ? first_cell(fields) : has_row_name ? 1 : 0;
    if (by_name && fields.size() > header_fields_ + first && is_cell(fields[header_fields_ - 1])) {
      throw InvalidInput("the row has more cells than the header");
    }
    std::vector<Board::Disc> cells(static_cast<std::size_t>(rules_.cells()));
    for (int index = 0; index < rules_.cells(); ++index) {
      const std::size_t place = first + (by_name ? places_[index] : index);
      const std::string_view field = place < fields.size() ? fields[place] : "";
      if (!is_cell(field)) {
        throw InvalidInput("cell " + cell_name(index, rules_) + " is " +
                           (field.empty() ? "missing" : "'" + printable(field, 20) + "', not x, o or b"));
      }
      const int row_from_top = rules_.height() - 1 - (index % rules_.height());
      Board::Disc& cell = cells[(row_from_top * rules_.width()) + (index / rules_.height())];
      if (field != "b") cell = field == "x" ? Player::x : Player::o;
    }
    return position_from_cells(rules_, cells);
  }

  Rules rules_;
  /// The field of each cell; empty without a header.
  std::vector<std::size_t> places_;
  std::size_t header_fields_ = 0;
};

}  // namespace

std::unique_ptr<PositionReader> make_uci_reader(const ReadOptions& options) {
  return std::make_unique<UciReader>(options);
}

bool looks_like_uci(std::string_view line, const Rules& /*rules*/) {
  const std::string text = lower_case(line);
  const Fields fields = split_fields(text, delimiter_of(text));
  const auto cells = std::count_if(fields.begin(), fields.end(), is_cell);
  // No row of a grid is longer than the widest board, and none has a `b`.
  return is_header(fields) || cells > Rules::kMaxSide || std::count(fields.begin(), fields.end(), "b") > 2;
}

}  // namespace connect4::formats
