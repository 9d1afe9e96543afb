#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "connect4/notation.hpp"

namespace connect4::formats {

/// Where a table keeps its moves.
struct MoveTableHeader {
  struct Column {
    std::string_view name;
    std::size_t place = 0;

    friend bool operator==(const Column&, const Column&) = default;
  };

  char delimiter = ' ';
  std::size_t fields = 0;
  /// Those that may hold the moves, the likeliest first.
  std::vector<Column> columns = {};
  /// Where each move has a column of its own, as in "m1,m2,m3", their places in turn.
  std::vector<std::size_t> move_places = {};
  /// Whether its rows are positions with their scores, and not whole games.
  bool has_scores = false;
  /// The names and places of columns that are not known to be harmless.
  std::vector<std::pair<std::string, std::size_t>> settings = {};

  friend bool operator==(const MoveTableHeader&, const MoveTableHeader&) = default;
};

std::optional<MoveTableHeader> parse_move_table_header(std::string_view line);

/// True if `line` heads a table but names no moves, while its first `row` would pass for separated moves.
bool is_unknown_header(std::string_view line, std::string_view row);

/// A header for a row such as "Robin,x7Qz,4453667", in which one field alone can be a game. It is empty if
/// the row may as well be a position with its score and count of nodes.
std::optional<std::string> header_for(std::string_view row, const Notation& notation);

}  // namespace connect4::formats
