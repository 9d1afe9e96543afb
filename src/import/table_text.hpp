#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/position_reader.hpp"

/// Lines of a table, as spreadsheets and data frames write them.
namespace connect4::formats {

/// Longer rows are refused unread.
inline constexpr std::size_t kMaxRowBytes = std::size_t{16} * 1024;
/// Throws InvalidInput for a longer one.
void require_short_row(std::string_view line);

/// The commonest of tab, semicolon, comma and bar outside quotes, or else a space.
char delimiter_of(std::string_view line);

/// The fields, without their quotes and outer spaces. Empty fields at the end are dropped, and with a space
/// as the delimiter, all empty fields.
std::vector<std::string_view> split_fields(std::string_view line, char delimiter);

/// The largest set of names in a header that count from 0 or 1, such as "m1", "m2", "m3", in any order.
struct NumberedNames {
  /// In the order of their numbers.
  std::vector<std::size_t> places = {};
  std::string_view prefix = {};
  bool names_moves = false;
};
NumberedNames numbered_names(std::span<const std::string_view> names);

/// A reader of one position a row. Under a header, a field in quotes may go on over several lines.
class RowReader : public PositionReader {
 public:
  void read_line(std::string_view line, std::size_t number, std::vector<PositionRecord>& records) final;
  void finish(std::vector<PositionRecord>& records) override;

 private:
  /// May throw InvalidInput rather than append an error.
  virtual void read_row(std::string_view row, std::size_t number, std::vector<PositionRecord>& records) = 0;
  virtual bool has_header() const = 0;

  /// The start of a row whose quote is still open.
  std::string open_row_;
  std::size_t open_line_ = 0;
  std::size_t last_line_ = 0;
};

/// True for a spreadsheet's empty row, such as ",,,".
bool is_empty_row(std::string_view line);

/// What a spreadsheet leaves of a value that it has lost, such as "#N/A", must not pass for a comment.
bool is_spreadsheet_error(std::string_view line);
bool is_comment(std::string_view line);

/// True for text that is no data in any format: words, or a line that underlines or fences something.
bool is_prose(std::string_view line);

/// The same, but not a lone English word, which is more likely a bad line than a caption.
bool is_sentence(std::string_view line);

bool is_number(std::string_view text);

/// The letters and digits of a field's name, in lower case, so that "to_move" and "To Move" are one.
std::string key_of(std::string_view name);
/// Whether `word` is, or holds, one of the words of `list`, which has spaces between them.
bool is_listed(std::string_view word, std::string_view list);
bool has_part(std::string_view word, std::string_view list);

/// True for a tag, field or parameter beside moves that gives them another start, or other rules than these.
bool changes_game(std::string_view name, std::string_view value, const Rules& rules);
/// Throws InvalidInput if so, and for any other that is not known to be harmless.
void require_harmless(std::string_view name, std::string_view value, const Notation& notation);
/// Whether a table's column needs that test, by its name or else by a value that may be a start.
bool is_setting(std::string_view name);
bool may_be_start(std::string_view value);

}  // namespace connect4::formats
