#pragma once

#include <cstdint>
#include <optional>

#include "connect4/solver.hpp"
#include "meter.hpp"

namespace connect4::bots {

/// Exact answers about moves, for one choice. Whether an answer arrives never depends on a solver's table.
///
/// The standard game is always within reach, so it goes to the caller's solver with no budget. Anything under
/// a node budget goes to a new solver of a fixed size on one thread, whose node counts repeat everywhere.
class Oracle {
 public:
  /// For questions about `board` and the positions that follow it.
  Oracle(const Board& board, Solver& solver, Meter& meter);

  /// Whether a legal move scores `target` or more for the side that makes it. False once `gave_up`.
  bool reaches(const Board& board, int column, int target);
  /// The score of a legal move for the side that makes it; a lower bound once `gave_up`.
  int score(const Board& board, int column);

  /// True once a question has gone unanswered. No later one is tried.
  bool gave_up() const { return gave_up_; }
  /// True if that was because of the caller's limits and not the oracle's own reach.
  bool interrupted() const { return interrupted_; }

 private:
  template <class Request>
  void ask(Request request);

  Solver* solver_;
  Meter& meter_;
  std::optional<Solver> own_solver_;
  std::optional<std::uint64_t> budget_;
  bool gave_up_ = false;
  bool interrupted_ = false;
};

}  // namespace connect4::bots
