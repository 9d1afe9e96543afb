#pragma once

#include <optional>

#include "connect4/rules.hpp"
#include "tui/canvas.hpp"

namespace connect4::cli::screen {

/// Where the parts of a page with a board go:
///
///     cursor          panel
///     cells           (below the board on a narrow screen)
///     column numbers
///     column values
///     status
///     help line
struct Layout {
  /// Characters from one cell to the next.
  int cell_width = 0;
  int cell_height = 0;
  /// The cells and the frame at their sides.
  Area board;
  Area panel;
  int status_y = 0;

  /// Discs are drawn with block characters rather than as one character.
  bool has_large_discs() const { return cell_height == 3; }
  /// Otherwise the values go in the panel.
  bool has_room_for_values() const { return cell_width == 6; }
  /// The middle of a column.
  int column_x(int column) const { return board.x + (column * cell_width) + ((cell_width + 1) / 2); }
  int numbers_y() const { return board.y + board.height; }
  int help_y() const { return status_y + 1; }
};

/// The largest board that fits. If none does, it asks on the canvas for a larger window and returns nothing.
std::optional<Layout> lay_out(Canvas& canvas, const Rules& rules);

}  // namespace connect4::cli::screen
