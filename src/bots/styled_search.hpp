#pragma once

#include <vector>

#include "connect4/random.hpp"
#include "levels.hpp"
#include "solver/budget.hpp"

namespace connect4::bots {

struct SearchResult {
  Action move;
  /// The deepest search that looked at every candidate.
  int depth = 0;
  /// The column's outcome, if the search overlooked nothing and proved that no candidate scores more.
  std::optional<Outcome> proved;
};

/// Picks one of `candidates`, which are legal and not empty, by a bounded search with the flaws of `style`.
SearchResult search_with_style(const Board& board, const std::vector<Action>& candidates, const Style& style,
                               Random& random, solver::Budget& budget);

}  // namespace connect4::bots
