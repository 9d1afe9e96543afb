#pragma once

#include <vector>

#include "connect4/random.hpp"
#include "levels.hpp"
#include "oracle.hpp"

namespace connect4::bots {

/// The legal columns that keep the outcome. If the oracle gives up, some that are not known to give it up.
std::vector<int> outcome_keepers(const Board& board, Oracle& oracle);

/// The move of the `perfect` level, which falls back on `style` as far as the oracle gives up. Sets only the
/// choice's column and exactness.
Choice play_perfectly(const Board& board, const Style& style, Oracle& oracle, Random& random, Meter& meter);

}  // namespace connect4::bots
