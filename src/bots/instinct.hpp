#pragma once

#include <vector>

#include "connect4/random.hpp"
#include "levels.hpp"
#include "meter.hpp"

namespace connect4::bots {

struct Hunch {
  int column = 0;
  /// The deepest search that looked at every candidate.
  int depth = 0;
  /// The column's outcome, if the search overlooked nothing and proved that no candidate scores more.
  std::optional<Outcome> proved;
};

/// Picks one of `candidates`, which are legal and not empty, by a bounded search with the flaws of `style`.
Hunch follow_instinct(const Board& board, const std::vector<int>& candidates, const Style& style,
                      Random& random, Meter& meter);

}  // namespace connect4::bots
