#include "connect4/position_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "readers.hpp"
#include "table_text.hpp"
#include "tokens.hpp"

namespace connect4 {
namespace {

using namespace formats;
using Records = std::vector<PositionRecord>;

struct Format {
  std::string_view name;
  bool (*recognises)(std::string_view line, const Rules& rules);
  std::unique_ptr<PositionReader> (*make_reader)(const ReadOptions& options);
};

/// A line is in the last format that recognises it.
constexpr std::array kFormats{
    Format{"moves", looks_like_moves, make_move_table_reader},
    Format{"grid", looks_like_grid, make_grid_reader},
    Format{"uci", looks_like_uci, make_uci_reader},
    Format{"kaggle", looks_like_kaggle, make_kaggle_reader},
};
constexpr std::size_t kMoves = 0;

/// The most lines that are held back in case they are a title.
constexpr std::size_t kMostHeldLines = 100;

/// The start of a line, which is enough to tell its format.
std::string sample_of(std::string_view line) {
  return std::string(trimmed(plain_typing(line.substr(0, kMaxRowBytes))));
}

/// Holds lines back until one is plainly in some format, and then decides whether they were its title.
class FormatReader final : public PositionReader {
 public:
  FormatReader(std::optional<std::size_t> chosen, const ReadOptions& options)
      : chosen_(chosen), options_(options) {}

  void read_line(std::string_view line, std::size_t number, Records& records) override {
    if (is_empty_row(line) || (options_.skip_headings && line.starts_with("```"))) {
      if (format_.value_or(kMoves) == kMoves) return;
      line = {};
    }
    if (!format_) {
      const std::string text = sample_of(line);
      if (is_comment(text) || lower_case(text).starts_with("sep=")) return;
      if (text.empty() && !options_.empty_line_is_start) return;
      format_ = format_of(text);
      if (chosen_ && format_ != chosen_) {
        format_ = kFormats[*chosen_].recognises(text, rules()) ? chosen_ : std::nullopt;
      }
      if (!format_) {
        held_.emplace_back(number, line);
        if (held_.size() > kMostHeldLines || line.size() > kMaxRowBytes) pause(records);
        return;
      }
      pause(records);
    }
    pass_on(*format_, line, number, records);
  }

  void pause(Records& records) override {
    if (held_.empty()) return;
    const std::size_t format = format_.value_or(chosen_.value_or(kMoves));
    const auto header = std::find_if(held_.begin(), held_.end(),
                                     [](const Line& line) { return is_move_table_header(line.second); });
    for (auto line = held_.begin(); line != held_.end(); ++line) {
      const bool has_header = format == kMoves && header != held_.end();
      if ((!has_header || line < header) && is_title(sample_of(line->second), has_header)) continue;
      if (line == header && format == kMoves && options_.skip_headings) format_ = kMoves;
      pass_on(format, line->second, line->first, records);
    }
    held_.clear();
  }

  void finish(Records& records) override {
    pause(records);
    for (const auto& reader : readers_) {
      if (reader) reader->finish(records);
    }
    format_.reset();
  }

 private:
  using Line = std::pair<std::size_t, std::string>;

  const Rules& rules() const { return options_.notation.rules; }

  std::optional<std::size_t> format_of(std::string_view text) const {
    for (std::size_t index = kFormats.size(); index-- > 0;) {
      if (kFormats[index].recognises(text, rules())) return index;
    }
    return std::nullopt;
  }

  bool is_title(std::string_view text, bool is_above_header) const {
    if (!options_.skip_headings && format_.value_or(kMoves) == kMoves) return false;
    if (is_above_header || (format_ && format_ != kMoves)) return is_prose(text) && !format_of(text);
    // Among moves, where a title is hard to tell from a bad line, it takes a file and several words.
    if (!format_ || options_.empty_line_is_start || !is_prose(text)) return false;
    const std::vector<std::string_view> words = split_words(text);
    const auto could_be_moves = [](std::string_view word) {
      return word.size() > 1 && word.find_first_not_of("1234567") == std::string_view::npos;
    };
    return std::count_if(words.begin(), words.end(), is_prose) > 1 && words[0] != "start" &&
           std::none_of(words.begin(), words.end(), could_be_moves);
  }

  void pass_on(std::size_t format, std::string_view line, std::size_t number, Records& records) {
    if (!readers_[format]) readers_[format] = kFormats[format].make_reader(options_);
    const std::size_t before = records.size();
    readers_[format]->read_line(line, number, records);
    if (records.size() > before && !records.back().position && records.back().line == number) {
      explain(records.back().error, format, sample_of(line));
    }
  }

  /// Adds to a reader's error what it cannot know: that the line may be in another format.
  void explain(std::string& error, std::size_t format, std::string_view text) const {
    const std::optional<std::size_t> other = format_of(text);
    const auto marks = static_cast<int>(
        std::count_if(text.begin(), text.end(), [](char letter) { return letter >= '0' && letter <= '2'; }));
    if (format == kMoves && other == kMoves && marks >= rules().cells() &&
        text.find_first_of("3456789") == std::string_view::npos) {
      error =
          "the format cannot be told: these look like cells, but in which order? Put Kaggle's in [ ], or "
          "write UCI's as x, o and b";
    } else if (other && other != format && (other != kMoves || format != kFormats.size() - 1)) {
      error += "; the line looks like the " + std::string(kFormats[*other].name) +
               " format, but the input is " + std::string(kFormats[format].name);
    } else if (!other && !chosen_ && !format_ && text.find_first_of("0123456789") != 0) {
      error += "; nor is this a grid, a UCI row or Kaggle JSON, so its format cannot be told";
    }
  }

  std::optional<std::size_t> chosen_;
  ReadOptions options_;
  /// Empty until a line settles it.
  std::optional<std::size_t> format_;
  std::vector<Line> held_;
  std::array<std::unique_ptr<PositionReader>, kFormats.size()> readers_;
};

}  // namespace

std::vector<std::string> position_formats() {
  std::vector<std::string> names;
  names.reserve(kFormats.size());
  for (const Format& format : kFormats) names.emplace_back(format.name);
  return names;
}

std::unique_ptr<PositionReader> make_position_reader(std::string_view format, const ReadOptions& options) {
  if (format.empty()) return std::make_unique<FormatReader>(std::nullopt, options);
  for (std::size_t index = 0; index < kFormats.size(); ++index) {
    if (kFormats[index].name == format) return std::make_unique<FormatReader>(index, options);
  }
  throw InvalidInput("there is no format called '" + printable(format) + "'");
}

}  // namespace connect4
