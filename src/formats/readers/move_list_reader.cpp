#include <algorithm>
#include <cstdlib>

#include "connect4/score.hpp"
#include "readers.hpp"
#include "table_text.hpp"
#include "tokens.hpp"

namespace connect4::formats {
namespace {

using Words = std::span<const std::string_view>;

/// Room for the longest game on the largest board, with its scores and its best line.
constexpr std::size_t kMaxLineBytes = 4096;

/// One position a line, with or without scores after it. Where a line can be read in two ways, it follows
/// the last line that could be read in only one.
class MoveListReader final : public PositionReader {
 public:
  explicit MoveListReader(const ReadOptions& options) : options_(options) {}

  void read_line(std::string_view line, std::size_t number, std::vector<PositionRecord>& records) override {
    try {
      if (std::optional<Position> position = read(line)) records.push_back({number, std::move(position), {}});
    } catch (const InvalidInput& error) {
      records.push_back({number, std::nullopt, error.what()});
    }
  }

 private:
  /// Whether spaces separate a line's moves, and how many words follow them.
  struct Layout {
    bool spaced = false;
    std::size_t scores = 0;
    bool comma_before_scores = false;

    friend bool operator==(const Layout&, const Layout&) = default;
  };

  std::optional<Position> read(std::string_view line) {
    const std::size_t comment = is_spreadsheet_error(line) ? std::string_view::npos : line.find('#');
    line = trimmed(line.substr(0, comment));
    if (line.size() > kMaxLineBytes) {
      throw InvalidInput("the line is longer than " + std::to_string(kMaxLineBytes) + " bytes");
    }
    const std::string plain = plain_typing(line);
    const std::vector<std::string_view> all_words = split_words(plain);
    const Words words = all_words;
    if (words.empty() && (comment != std::string_view::npos || !options_.empty_line_is_start))
      return std::nullopt;
    if (words.size() <= 1) return position_of(words, options_.notation);

    const Layout layout = layout_of(words);
    Position position = position_of(words.first(words.size() - layout.scores), options_.notation);
    require_scores(words.last(layout.scores));
    if (layout.spaced || layout.scores > 0) earlier_ = layout;
    return position;
  }

  Layout layout_of(Words words) const {
    const std::size_t joined = joined_by_commas(words);
    const Layout one_word{false, words.size() - 1, joined > 1};
    // "4453" and "start" are a whole position, never one move of it.
    if (words[0].size() > (options_.notation.needs_commas() ? 2 : 1)) return one_word;
    if (joined == 1) return layout_of_spaced_numbers(words);
    // A spreadsheet's row with a position of one move: "4,-1", or "4,1" after "4453,2".
    const bool is_row = earlier_ == one_word || (words.size() == 2 && words[1].starts_with('-'));
    return is_row ? one_word : Layout{false, words.size() - joined};
  }

  /// How many of the first words have commas between them, as in "4, 4, 5, 3 -2".
  static std::size_t joined_by_commas(Words words) {
    std::size_t count = 1;
    for (; count < words.size(); ++count) {
      const char* const start = words[count - 1].data() + words[count - 1].size();
      const std::string_view gap(start, static_cast<std::size_t>(words[count].data() - start));
      if (trimmed(gap) != ",") break;
    }
    return count;
  }

  /// For a line that starts with one move and a space: "4 4 5 3", "4 -1" or "4 1".
  Layout layout_of_spaced_numbers(Words words) const {
    const Layout only_moves{true, 0};
    const Layout one_move{false, words.size() - 1};
    const auto columns_end =
        std::find_if(words.begin(), words.end(), [&](std::string_view word) { return !is_column(word); });
    const auto columns = static_cast<std::size_t>(columns_end - words.begin());
    const bool after_spaced = earlier_ && earlier_->spaced;
    const bool after_scores = earlier_ && !earlier_->spaced;

    if (columns == 0) return only_moves;
    if (after_spaced && earlier_->scores > 0) return *earlier_;
    if (after_scores && earlier_->scores == one_move.scores) return one_move;
    if (columns == words.size()) {
      if (words.size() > 2 || after_spaced) return only_moves;
      if (after_scores) return one_move;
      throw either_way(std::string(words[0]), std::string(words[1]));
    }

    const Words scores = words.subspan(1, words.size() - (words.back().starts_with("line=") ? 2 : 1));
    const bool has_sure_score =
        std::any_of(columns_end, words.end(), [&](std::string_view word) { return is_surely_score(word); });
    if (scores.size() == 1) return has_sure_score || !after_spaced ? one_move : only_moves;
    if (columns + 1 == words.size() && has_sure_score) return after_spaced ? only_moves : Layout{true, 1};
    const bool is_one_for_each_column =
        scores.size() == static_cast<std::size_t>(options_.notation.rules.width());
    return is_one_for_each_column && (has_sure_score || has_only_outcomes(scores)) ? one_move : only_moves;
  }

  static InvalidInput either_way(const std::string& first, const std::string& second) {
    const std::string moves = first + "," + second;
    return InvalidInput{"'" + first + " " + second + "' could be the moves " + moves + " or the position " +
                        first + " with the score " + second + "; write " + moves + " or " + first};
  }

  /// A number that is just off the board is more likely a slip among the moves than a score after them.
  bool is_surely_score(std::string_view word) const {
    const bool could_be_slip =
        parse_int(word).value_or(-1) >= 0 && (word.size() == 1 || options_.notation.needs_commas());
    return !could_be_slip && is_score(word);
  }

  bool is_column(std::string_view word) const {
    const int number = word.starts_with('+') ? -1 : parse_int(word).value_or(-1);
    return number >= options_.notation.first_column && number <= options_.notation.last_column();
  }

  static bool has_only_outcomes(Words words) {
    return std::all_of(words.begin(), words.end(),
                       [](std::string_view word) { return word == "0" || word == "1"; });
  }

  /// True for a score that this board allows, for the marks of a full column, and for bounds such as "-3..5".
  bool is_score(std::string_view word) const {
    const auto is_one_score = [&](std::string_view text) {
      if (text.ends_with(".0")) text.remove_suffix(2);
      const std::optional<int> value = parse_int(text);
      const int most = win_score(options_.notation.rules, 0);
      return value && ((*value >= -most && *value <= most) || *value == -1000 || *value == -99);
    };
    const std::size_t dots = word.find("..");
    if (dots == std::string_view::npos) return is_one_score(word);
    return is_one_score(word.substr(0, dots)) && is_one_score(word.substr(dots + 2));
  }

  /// After the first score, other solvers print node counts and times.
  void require_scores(Words words) const {
    for (std::size_t index = 0; index < words.size(); ++index) {
      const std::string_view word = words[index];
      const bool is_extra =
          word.starts_with("line=") || word.find_first_not_of("0123456789.") == std::string_view::npos;
      if (!is_score(word) && (index == 0 || !is_extra)) {
        throw InvalidInput("'" + printable(word, 20) + "' follows the moves but is not a score");
      }
    }
  }

  ReadOptions options_;
  std::optional<Layout> earlier_;
};

}  // namespace

std::unique_ptr<PositionReader> make_move_list_reader(const ReadOptions& options) {
  return std::make_unique<MoveListReader>(options);
}

}  // namespace connect4::formats
