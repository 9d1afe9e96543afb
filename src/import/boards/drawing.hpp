#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "drawing_line.hpp"
#include "figure.hpp"

namespace connect4::formats {

/// The lines of one drawn board.
struct Drawing {
  std::vector<DrawingLine> rows;
  /// How many columns its labels name, or 0.
  int labelled_columns = 0;
  /// Where its last border starts in the line.
  std::size_t border_indent = std::string::npos;
  /// Whether its first row may be none: the empty header of a Markdown table, or the gap in a spreadsheet.
  bool may_have_spare_row = false;
};

/// Peels the labels, the frame and the margins off the rows, which must leave a rectangle.
Figure figure_of(Drawing drawing, const Rules& expected);

/// The rules of a grid. Throws InvalidRules, or InvalidInput for the expected width with another height: that
/// has more likely lost a row or an empty line than changed its rules.
Rules rules_of_grid(int width, int height, const Rules& expected);

/// The error for a line that is no part of a board.
Message no_row(std::string_view text);

}  // namespace connect4::formats
