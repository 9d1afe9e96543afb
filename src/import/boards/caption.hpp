#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "marks.hpp"

namespace connect4::formats {

/// Words by a board that tell whose turn it is: "O to move", "Turn: red", "Yellow went first".
struct Caption {
  enum class Role : std::uint8_t { to_move, moved_last, moved_first };

  Role role = Role::to_move;
  /// The marks that it names, the nearest to its verb first. Never empty.
  Marks subjects;

  /// 0 or 1 for the one of a board's two marks that it is about.
  std::optional<int> side_among(Mark first, Mark second) const;
};

/// `text` has been through `plain_drawing`.
std::optional<Caption> parse_caption(std::string_view text);

}  // namespace connect4::formats
