#pragma once

#include "connect4/random.hpp"
#include "levels.hpp"
#include "oracle.hpp"

namespace connect4::bots {

/// The column that `style` likes best among those that win, or among all if none does.
Action play_opening(const Board& board, Style style, Oracle& oracle, Random& random);

/// The move of the `perfect` level, which falls back on `style` as far as the oracle gives up. Sets only the
/// choice's column and exactness.
Choice play_perfectly(const Board& board, const Style& style, Oracle& oracle, Random& random);

/// The same under PopOut and misere, where it sets no traps.
Choice play_variant_perfectly(const Board& board, const Style& usual, Oracle& oracle, Random& random);

}  // namespace connect4::bots
