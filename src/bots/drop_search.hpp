#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "search.hpp"
#include "search_board.hpp"

namespace connect4::bots {

/// The bounded search where drops make lines that win. It follows forced replies beyond its depth, and up to
/// kFreeDepth a move costs one node.
class DropSearch final : public Search {
 public:
  DropSearch(const Board& board, solver::Budget& budget, Size size, const BlindSpots& blind);

  std::optional<int> value(Action move, int depth, int alpha, int beta) override;
  int win_in(int plies) const override { return kWin - board_.discs() - plies; }

 private:
  using MoveList = std::array<std::int64_t, SearchBoard::kSide>;  // priority * kSide + column

  int negamax(int depth, int alpha, int beta);
  int best_of(Columns moves, int depth, int child_depth, int alpha, int beta);
  int order(Columns moves, int first, MoveList& list) const;

  SearchBoard board_;
  solver::Budget& budget_;
  std::uint64_t nodes_left_;
  bool gave_up_ = false;
  std::vector<Entry> table_;
  /// By player and square: how well a disc there has refuted other moves.
  std::array<std::array<std::int64_t, SearchBoard::kSquares>, 2> history_{};
};

}  // namespace connect4::bots
