#pragma once

#include <optional>
#include <span>
#include <vector>

#include "connect4/board.hpp"
#include "connect4/limits.hpp"

// How hard a move is to see: the depth of the shallowest search that finds it. That search knows only wins
// and losses, so it cannot be right by luck. Depth counts the discs of both sides, from the move itself to
// the one that ends the game: 1 takes a win, 2 blocks one, 3 makes a double threat, 4 prevents one. The
// levels' horizons are in the same unit.
//
// These functions work on every board and throw IllegalMove for a finished game or an unplayable column.
// Their cost grows about twofold with each step of depth on 7x6, and fourfold on 16x16.

namespace connect4 {

inline constexpr int kDefaultSightDepth = 12;

/// The columns that look best at `depth`: those that win within it, or else those that do not lose within it,
/// or else all that are legal.
std::vector<Action> plausible_moves(const Board& board, int depth);

/// The least depth at which every plausible column is one of `right`, the columns that keep the outcome.
/// Empty if that is beyond `max_depth`, or if `limits` cut the search short.
std::optional<int> depth_to_find(const Board& board, std::span<const Action> right,
                                 int max_depth = kDefaultSightDepth, const Limits& limits = {});

/// The least depth at which `column` is no longer plausible: how hard it is to see that it is a mistake.
/// Empty if that is beyond `max_depth`, or if `limits` cut the search short.
std::optional<int> depth_to_reject(const Board& board, Action move, int max_depth = kDefaultSightDepth,
                                   const Limits& limits = {});

}  // namespace connect4
