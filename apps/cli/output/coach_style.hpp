#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/board.hpp"

namespace connect4::cli {

/// How the coach's data is laid out for people. Nothing is told by colour alone.
struct CoachStyle {
  enum class Ink : std::uint8_t { bold, faint, x, o, good, warning, bad };

  bool colour = false;
  bool utf8 = false;
  int first_column = 1;

  /// What standard output can show.
  static CoachStyle of_output(int first_column);

  std::string paint(Ink ink, const std::string& text) const;
  /// One of the coach's texts, with its columns numbered from `first_column`.
  std::string renumbered(std::string_view text) const;
  /// The same, wrapped to fit 80 columns, with every line indented and ended.
  std::string paragraph(std::string_view text, std::size_t indent = 0) const;
  /// The board over its column numbers. The disc on `played` is a capital, and empty `marked` cells are `*`.
  std::string board(const Board& shown, std::optional<Cell> played = {}, const std::vector<Cell>& marked = {},
                    std::size_t indent = 0) const;
};

}  // namespace connect4::cli
