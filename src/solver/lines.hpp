#pragma once

#include <vector>

#include "connect4/rules.hpp"

namespace connect4::solver {

/// Bit `i` and bit `i ^ kMirrorBit` of a line set are mirror images.
inline constexpr int kMirrorBit = 16;

/// Every line on which a game can be won, indexed by its bit in a line set; an unused bit has no cells.
/// A line that is its own mirror image has two bits. Vertical lines come last, as they matter least.
std::vector<std::vector<Cell>> number_lines(const Rules& rules);

}  // namespace connect4::solver
