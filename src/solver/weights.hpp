#pragma once

#include <array>
#include <cstdint>

namespace connect4::solver {

/// What search/ordering.hpp counts about a move, and so the layout of one role's weights.
struct Features {
  /// Lines are counted by group (whose they are, how full, through the move or through the cell above it)...
  static constexpr int kGroupsThrough = 6;
  static constexpr int kGroups = 10;
  /// ...and within a group by kind (where their other empty cells lie).
  static constexpr int kKinds = 4;
  static constexpr int kOddColumn = kGroups * kKinds;
  static constexpr int kOnLastMove = kOddColumn + 1;
  static constexpr int kCentre = kOddColumn + 2;
  static constexpr int kRoom = kOddColumn + 3;
  static constexpr int kLastCell = kOddColumn + 4;
  static constexpr int kHistory = kOddColumn + 5;
  static constexpr int kCount = kOddColumn + 6;
};

/// One row for each role: 2 if the mover needs a win, plus 1 if it is the side that would fill the last cell.
inline constexpr int kRoles = 4;
using Weights = std::array<std::array<std::int16_t, Features::kCount>, kRoles>;

inline constexpr Weights kTunedWeights{{
#include "tuned_weights.inc"
}};

}  // namespace connect4::solver
