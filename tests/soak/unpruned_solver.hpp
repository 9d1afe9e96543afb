#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "connect4/board.hpp"

namespace connect4::testing {

/// The search with every pruning rule off, on one thread: no horizon, safe moves, double threats, follow-up
/// rules, premises or mirror images. Every line is played to the end of the game. It keeps only alpha-beta's
/// own cut-off and a table of whole boards, and shares no code with the solver.
class UnprunedSolver {
 public:
  /// Columns x (rows + 1) must be at most 128.
  explicit UnprunedSolver(const Rules& rules, int table_bits = 18);

  /// The score of an unfinished game. The nodes are taken from `budget`; empty if that runs out.
  std::optional<int> score(const Board& board, std::int64_t& budget);

 private:
  /// Up each column in turn, with a spare bit above the top cell.
  __extension__ using Cells = unsigned __int128;

  struct Entry {
    /// The mover's discs plus all discs, which tells boards apart.
    Cells key = 0;
    std::int8_t lower = -100;
    std::int8_t upper = 100;
    std::int8_t best_column = -1;
  };

  /// A lower bound on the score that reaches `target`, or an upper bound that does not.
  int test(Cells mine, Cells all, int discs, int target);
  /// The cells, empty or not, that would give these discs a line.
  Cells completing(Cells discs) const;

  Rules rules_;
  std::vector<Action> centre_first_;
  std::array<Cells, Rules::kMaxSide> columns_{};
  Cells bottom_ = 0;
  Cells board_ = 0;
  std::vector<Entry> table_;
  int table_bits_;
  std::int64_t budget_ = 0;
};

}  // namespace connect4::testing
