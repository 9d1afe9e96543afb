#pragma once

#include <string>

#include "connect4/review.hpp"

namespace connect4::cli {

/// One line, without its ending.
std::string review_json(const Game& game, const Review& review, int first_column);
/// One object of a review's "moves".
std::string json_move_review(const MoveReview& move, int first_column);

}  // namespace connect4::cli
