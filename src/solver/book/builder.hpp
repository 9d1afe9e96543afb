#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "connect4/board.hpp"

namespace connect4 {

struct BookPlan {
  Rules rules;
  /// The book will have every position with up to this many discs.
  int depth = 8;
  /// Beyond that, and up to this many discs, it follows good play...
  int follow = 0;
  /// ...by scoring every move in this many of the likeliest positions with each number of discs.
  int breadth = 1000;
  /// With `follow`: the first stage beyond `depth` also has this many positions, the likeliest in random
  /// play.
  int common = 0;
};

/// Turns scores into a book. The work falls into stages, one for each number of discs from the plan's
/// `depth` to its `follow`. The caller solves each stage's positions, wherever and however it likes.
/// Positions with fewer discs follow by minimax.
class BookBuilder {
 public:
  /// The most positions in a stage. Up to the plan's `depth`, half of all the ways to stack the discs count.
  static constexpr std::size_t kMaxPositions = 25'000'000;

  /// Throws Unsupported for a board beyond the solver, or a depth beyond what a book can number or hold.
  explicit BookBuilder(const BookPlan& plan);
  BookBuilder(const BookBuilder&) = delete;
  BookBuilder& operator=(const BookBuilder&) = delete;
  ~BookBuilder();

  /// The positions of one stage, as columns played, with like positions together and no mirror images.
  /// Throws Error if an earlier stage lacks a score, and Unsupported beyond kMaxPositions.
  std::vector<std::vector<std::uint8_t>> positions(int discs);

  std::optional<int> score(const Board& board) const;
  /// Throws Error if the position belongs to no stage, or the score is impossible or contradicts an earlier
  /// one.
  void add_score(const Board& board, int score);

  /// The book's bytes. Throws Error if the first stage lacks a score.
  std::vector<std::uint8_t> finish();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace connect4
