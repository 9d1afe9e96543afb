#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/message.hpp"

namespace connect4::formats {

/// Cuts lines of text into JSON values, holding only one at a time: JSON Lines, values spread over many
/// lines, and the objects of an outer list. What Python prints (single quotes, `None`, `True`), comments and
/// trailing commas are turned into JSON on the way.
class JsonSplitter {
 public:
  static constexpr std::size_t kMaxMegabytes = 4;

  /// The text of a value, with its line breaks, unless there is an `error`.
  struct Piece {
    std::size_t line = 0;
    std::string text;
    Message error;
  };

  /// Each returns the pieces that it completes.
  std::vector<Piece> read_line(std::string_view line, std::size_t number);
  std::vector<Piece> finish();
  bool is_between_values() const { return depth_ == 0 && !skipping_; }

 private:
  /// Each takes something off the front of `rest`.
  void take_between_values(std::string_view& rest);
  void take_within_value(std::string_view& rest);
  void take_string(std::string_view& rest);

  /// True if a line that starts with `{` begins a new value, so that the one in hand was cut short.
  bool is_cut_short(std::string_view line) const;
  char last_mark() const;
  void give_up(Message error);

  std::vector<Piece> done_;
  std::size_t line_ = 0;
  Piece value_;
  int depth_ = 0;
  bool in_outer_list_ = false;
  /// After a fault in a value of many lines, the rest of it is passed over.
  bool skipping_ = false;
  std::size_t indent_ = 0;
  std::size_t value_indent_ = 0;
};

}  // namespace connect4::formats
