#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "marks.hpp"

namespace connect4::formats {

/// Words or a field by a board that name a side: "O to move", "Turn: red", "Yellow went first".
struct Caption {
  /// `unclear` is for words that may tell whose turn it is, but were not understood.
  enum class Role : std::uint8_t { to_move, moved_last, moved_first, unclear };

  Role role = Role::to_move;
  /// The marks that it names, the nearest to its verb first. An unclear caption with subjects matters only to
  /// a board that has one of them.
  Marks subjects;
  /// Safe to print.
  std::string words;
  /// True for a bare mark, and for that of a "turn": a 1 or 2 may count the moves instead.
  bool may_count = false;
  /// A game that should lead to the board.
  std::string moves = {};

  /// 0 or 1 for the one of a board's two marks that it is about.
  std::optional<int> side_among(Mark first, Mark second) const;
};

/// Empty if the words name no side. `text` has been through `plain_drawing`.
std::optional<Caption> parse_caption(std::string_view text);
/// For words beside a board: empty only if they are known to be harmless.
std::optional<Caption> caption_beside(std::string_view text);
/// The same for a member of a JSON object or a column of a table.
std::optional<Caption> caption_of_field(std::string_view name, std::string_view value);

/// The mark in a text that is nothing else: "o", "-1", "red", "Player 2".
std::optional<Mark> lone_mark(std::string_view text);

}  // namespace connect4::formats
