#pragma once

#include <cstdint>

#include "connect4/rules.hpp"

namespace connect4::bots {

/// About what the solver searches in so many seconds on one slow core. Waits are set in nodes, so that
/// results repeat on every machine.
constexpr std::uint64_t solver_nodes_in(double seconds, const Rules& rules) {
  const bool fits_a_word = rules.width() * (rules.height() + 1) <= 64;
  return static_cast<std::uint64_t>(seconds * (fits_a_word ? 2'000'000 : 600'000));
}

}  // namespace connect4::bots
