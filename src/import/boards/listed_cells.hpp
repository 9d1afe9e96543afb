#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "figure.hpp"

/// Boards that are written out rather than drawn. Every `text` has been through `plain_drawing`.
namespace connect4::formats {

/// The place of the bracket that opens a list of cells or of rows, as Python, NumPy and JSON print them, or
/// `npos`. One row in brackets is not such a list, and nor are moves.
std::size_t find_list(std::string_view text, const Rules& rules);

/// The boards in such a list, whose brackets are balanced. A fault gives one figure with an error.
std::vector<Figure> figures_in_list(std::string_view text, std::size_t line, const Rules& rules);

/// The board in a line that holds all of one: its cells in a run, or its rows with "/" or "\n" between them.
std::optional<Figure> figure_in_line(std::string_view text, std::size_t line, const Rules& rules);

}  // namespace connect4::formats
