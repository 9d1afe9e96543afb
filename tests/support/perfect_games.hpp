#pragma once

#include <vector>

#include "connect4/score.hpp"

namespace connect4::testing {

/// How connect-four ends under perfect play on one board.
struct PerfectGame {
  Rules rules;
  /// The number of the winning move, which is odd if x wins; 0 for a draw.
  int last_move = 0;

  /// The score of the empty board.
  int score() const {
    return last_move == 0 ? 0 : win_score(rules, last_move - 1) * (last_move % 2 == 1 ? 1 : -1);
  }
};

/// As published by John Tromp and Christophe Steininger.
inline std::vector<PerfectGame> perfect_games() {
  const std::vector<std::vector<int>> by_height{{0, 0, 24, 0, 32, 36, 40, 44},  // 4 rows, from 4 columns up
                                                {0, 0, 0, 0, 39, 41, 47, 51},   // 5 rows
                                                {0, 0, 36, 41, 48, 52, 59},     // 6 rows
                                                {0, 0, 41, 0, 53, 55},          // 7 rows
                                                {0, 0, 48, 55, 62},             // 8 rows
                                                {0, 0, 53, 0}};                 // 9 rows
  std::vector<PerfectGame> games;
  int height = Rules::kMinSide;
  for (const std::vector<int>& row : by_height) {
    int width = Rules::kMinSide;
    for (const int last_move : row) games.push_back({Rules(width++, height), last_move});
    ++height;
  }
  return games;
}

}  // namespace connect4::testing
