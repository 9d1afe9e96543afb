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
  /// False in a table or in JSON, where a line of words cannot be added.
  bool takes_caption = true;
  /// The mark that its source is thought to give to the first player, if that is not the usual one.
  Mark first_mark = 0;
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

/// Finds the empty cells and who moved first, and checks the board.
PositionRecord read_figure(const Figure& figure);

}  // namespace connect4::formats
