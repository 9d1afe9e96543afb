#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "caption.hpp"
#include "connect4/position_reader.hpp"

namespace connect4::formats {

/// The marks of a board, row by row from the top left.
struct Sketch {
  Rules rules;
  Marks cells;
};

/// One board that was found in a text, in any format, before its marks are told apart.
struct Figure {
  std::size_t line = 0;
  /// The ways in which its cells may be laid out. It is read only if they lead to one legal board.
  std::vector<Sketch> layouts = {};
  /// If set, there is no layout.
  Message error = {};
  Message note = {};
  /// The line of each row, if it was drawn over several.
  std::vector<std::size_t> row_lines = {};
  std::vector<Caption> captions = {};
  /// True in formats that define which mark begins. Unless a caption says so, a lead for the other is a
  /// fault.
  bool has_fixed_start = false;
  /// True where sources differ on whether 1 or 2 begins.
  bool has_unsure_start = false;
};

/// The orders in which a flat list may hold the cells of a board.
enum class CellOrder : std::uint8_t {
  rows_from_top,
  columns_from_bottom,
  rows_from_bottom,
  columns_from_top
};

/// Throws InvalidInput unless `cells` has one mark for each cell of the board.
Sketch sketch_of(const Marks& cells, const Rules& rules, CellOrder order);
/// For cells whose order only the discs can tell.
std::vector<Sketch> sketches_in_every_order(const Marks& cells, const Rules& rules);

inline constexpr Phrase<> kPlanes{
    "planes", "these look like planes of 0 and 1, whose order cannot be told; give one grid of 0, 1 and 2"};
bool is_plane(const Figure& figure);

/// Finds the empty cells and who moved first, and checks the board.
PositionRecord read_figure(const Figure& figure, const ReadOptions& options);

}  // namespace connect4::formats
