#pragma once

#include <cstddef>
#include <string>

#include "cli/output/plan_text.hpp"
#include "connect4/game.hpp"
#include "connect4/review.hpp"

namespace connect4::cli {

/// A whole review for people, 80 columns wide: every move, the graph, the turning point and the accuracy.
std::string review_text(const Game& game, const Review& review, const CoachStyle& style);

/// An error drawn on the board, with its reason and its punishment or plan. `before` is the position it was
/// made in.
std::string error_on_board(const Board& before, const MoveReview& move, const CoachStyle& style,
                           Glossary& glossary, std::size_t indent);

}  // namespace connect4::cli
