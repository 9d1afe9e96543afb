#pragma once

// What label_moves hands to train_network. A file is these structs, one after another: it is working data for
// one build on one machine, and not a format to keep.

#include <array>
#include <cstdint>
#include <numeric>

namespace connect4::training {

/// A node of the search at which some move reaches the target.
struct Sample {
  static constexpr int kMostColumns = 12;
  static constexpr int kLanes = 4;

  bool has_move(int column) const { return (moves >> column & 1) != 0; }
  int empty() const { return (width * height) - std::accumulate(heights.begin(), heights.end(), 0); }

  /// As in the search's Position.
  std::array<std::uint32_t, kLanes> mine;
  std::array<std::uint32_t, kLanes> theirs;
  std::uint8_t width;
  std::uint8_t height;
  std::int8_t target;
  std::array<std::uint8_t, kMostColumns> heights;
  /// The columns that the search had to choose from, one bit each.
  std::uint16_t moves;
  /// Those that reach the target, and those that do not. The rest took too long to tell.
  std::uint16_t succeeding;
  std::uint16_t failing;
  /// For each of those, its rank without the network, and the nodes spent on it.
  std::array<std::int16_t, kMostColumns> ranks;
  std::array<std::uint16_t, kMostColumns> costs;
};

}  // namespace connect4::training
