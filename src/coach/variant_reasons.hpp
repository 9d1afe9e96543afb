#pragma once

#include <optional>

#include "connect4/board.hpp"
#include "connect4/reason.hpp"

// The tactics of PopOut and misere. Each is found by playing the moves out, so it holds under those rules.
namespace connect4::coach {

/// What a legal move achieves within three moves, if anything.
std::optional<Reason> variant_achievement(const Board& board, Action move);
/// What it misses or allows within them.
std::optional<Reason> variant_fault(const Board& board, Action move);

}  // namespace connect4::coach
