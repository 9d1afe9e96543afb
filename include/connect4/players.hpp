#pragma once

#include <string>
#include <string_view>

#include "connect4/rules.hpp"

namespace connect4 {

/// Who plays each side: "human", or the name of one of the computer's levels.
struct Players {
  static constexpr std::string_view kHuman = "human";

  std::string x{kHuman};
  std::string o{kHuman};

  const std::string& operator[](Player side) const { return side == Player::x ? x : o; }
  bool is_human(Player side) const { return (*this)[side] == kHuman; }
  /// 0, 1 or 2.
  int humans() const { return (is_human(Player::x) ? 1 : 0) + (is_human(Player::o) ? 1 : 0); }

  friend bool operator==(const Players&, const Players&) = default;
};

}  // namespace connect4
