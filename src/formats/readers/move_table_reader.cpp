#include <algorithm>
#include <array>

#include "readers.hpp"
#include "table_text.hpp"
#include "tokens.hpp"

namespace connect4::formats {
namespace {

/// Names for the column of moves, the surest first.
constexpr std::array<std::string_view, 7> kMoveNames{"moves",    "move_list", "move list", "sequence",
                                                     "position", "pos",       "game"};
constexpr std::array<std::string_view, 6> kOtherNames{"score",  "scores", "outcome",
                                                      "result", "value",  "label"};

struct Header {
  char delimiter = ' ';
  std::size_t fields = 0;
  std::size_t moves = 0;

  friend bool operator==(const Header&, const Header&) = default;
};

std::optional<Header> parse_header(std::string_view line) {
  if (line.empty() || (line[0] >= '0' && line[0] <= '9') || line[0] == '#' || line.size() > kMaxRowBytes) {
    return std::nullopt;
  }
  const std::string text = lower_case(plain_typing(line));
  const char delimiter = delimiter_of(text);
  const std::vector<std::string_view> names = split_fields(text, delimiter);
  for (const std::string_view wanted : kMoveNames) {
    const auto found = std::find(names.begin(), names.end(), wanted);
    if (found == names.end()) continue;
    const auto is_known = [&](std::string_view name) {
      return name == wanted || std::find(kOtherNames.begin(), kOtherNames.end(), name) != kOtherNames.end();
    };
    // With only spaces between them, any words could be a sentence.
    if (delimiter == ' ' && names[0] != "moves" && !std::all_of(names.begin(), names.end(), is_known))
      return std::nullopt;
    return Header{delimiter, names.size(), static_cast<std::size_t>(found - names.begin())};
  }
  return std::nullopt;
}

class MoveTableReader final : public RowReader {
 public:
  explicit MoveTableReader(const ReadOptions& options)
      : options_(options), lists_(make_move_list_reader(options)) {}

 private:
  bool has_header() const override { return header_.has_value(); }

  void read_row(std::string_view line, std::size_t number, std::vector<PositionRecord>& records) override {
    // Files that were joined repeat their header.
    const std::optional<Header> header = options_.skip_headings ? parse_header(line) : std::nullopt;
    if (header && (!has_begun_ || header == header_)) {
      header_ = header;
      return;
    }
    has_begun_ = has_begun_ || !trimmed(line).empty();
    if (header_ && (trimmed(line).empty() || is_comment(line))) return;
    const bool is_list = !header_ || header_->delimiter == ' ' || header_->fields == 1 ||
                         (header_->moves == 0 && line.find(header_->delimiter) == std::string_view::npos);
    if (is_list) return lists_->read_line(line, number, records);
    records.push_back({number, position_in(line), {}});
  }

  Position position_in(std::string_view line) const {
    require_short_row(line);
    const std::string text = plain_typing(line);
    const std::vector<std::string_view> fields = split_fields(text, header_->delimiter);
    if (fields.size() > header_->fields) {
      throw InvalidInput("the row has " + std::to_string(fields.size()) + " fields and the header has " +
                         std::to_string(header_->fields) + "; put quotes round moves that have commas");
    }
    std::string_view moves = header_->moves < fields.size() ? fields[header_->moves] : "";
    if (moves.empty()) throw InvalidInput("the row has no moves; the empty board is 'start'");
    if (lower_case(moves).find("e+") != std::string::npos) {
      throw InvalidInput("'" + printable(moves, 20) +
                         "' has been rounded like a number; keep moves as text in a spreadsheet");
    }
    if (moves.ends_with(".0")) moves.remove_suffix(2);
    return parse_position(moves, options_.notation);
  }

  ReadOptions options_;
  std::unique_ptr<PositionReader> lists_;
  std::optional<Header> header_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<PositionReader> make_move_table_reader(const ReadOptions& options) {
  return std::make_unique<MoveTableReader>(options);
}

bool is_move_table_header(std::string_view line) { return parse_header(line).has_value(); }

bool looks_like_moves(std::string_view line, const Rules& /*rules*/) {
  const std::string text = lower_case(line.substr(0, std::min(line.find('#'), line.find("line="))));
  const std::vector<std::string_view> words = split_words(text);
  if (words.empty() || (words[0] != "start" && !is_number(words[0]))) return false;
  return std::none_of(words.begin() + 1, words.end(), [](std::string_view word) {
    return word.find_first_not_of("0123456789+-.") != std::string_view::npos;
  });
}

}  // namespace connect4::formats
