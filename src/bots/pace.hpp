#pragma once

#include <algorithm>
#include <cstdint>

#include "connect4/rules.hpp"

namespace connect4::bots {

/// About what the solver searches in so many seconds on one slow core. Waits are set in nodes, so that
/// results repeat on every machine.
constexpr std::uint64_t solver_nodes_in(double seconds, const Rules& rules) {
  // A node costs more on a larger board, and more again where the board takes two words.
  const std::int64_t usual = Rules().cells();
  const std::int64_t cells = rules.variant() == Variant::standard ? rules.cells() : usual;
  const std::int64_t rate = rules.width() * (rules.height() + 1) <= 64 ? 2'000'000 : 1'500'000;
  const std::int64_t slowed = std::min(rate, rate * usual * usual / (cells * cells));
  return static_cast<std::uint64_t>(std::clamp(seconds, 0.0, 1e9) * static_cast<double>(slowed));
}

}  // namespace connect4::bots
