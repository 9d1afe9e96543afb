#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "marks.hpp"

namespace connect4::formats {

/// The marks in one line. Its label and its frame, if it has them, are still among them.
struct Row {
  /// The bar, tab, semicolon or comma between its cells, or 0.
  char fence = 0;
  /// Fences with nothing between them give a blank, and so does nothing before the first or after the last.
  Marks cells;

  /// Without the blanks outside its bars.
  std::u32string_view inner() const;
};

/// Here and below, `text` has been through `plain_drawing`.
Row cut_row(std::string_view text);

/// The number that a row's label stands for, counting a as 1, or -1.
int label_value(Mark mark);
bool has_few_kinds(std::u32string_view marks);
/// The place of the first word that no row would hold, such as "move", or `npos`.
std::size_t first_word(std::string_view text);

/// What one line can be in a drawing.
struct DrawingLine {
  enum class Kind : std::uint8_t {
    blank,
    words,
    column_labels,
    rule,
    /// One mark all the way, such as "-------", which is a border or a row of empty cells.
    filler,
    /// A row that could also be something else, such as moves: "0 0 1 2 0 0 0".
    possible_row,
    row,
    other,
  };

  Kind kind = Kind::other;
  /// Without `words`.
  std::string text;
  /// A comment, or words before or after a row.
  std::string words;
  Row row;
  /// True if the words were in a field of their own, to the right of the row's.
  bool has_note = false;
  /// How many columns the labels name; negative if they run from right to left.
  int columns = 0;
  std::size_t number = 0;
  /// Unlike its number, this counts the lines within one argument too.
  std::size_t place = 0;
};

/// `width` is the number of cells that a row is expected to have.
DrawingLine classify(std::string text, std::size_t width);

}  // namespace connect4::formats
