#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "connect4/solver.hpp"

namespace connect4::coach {

/// Spreads the limits of one request over the many questions that it puts to the solver.
class Prover {
 public:
  Prover(Solver& solver, Limits limits);

  enum class Effort : std::uint8_t { full, slight };
  /// Gives the questions about `board` a fresh allowance of nodes. It has no effect on the standard game, or
  /// where the caller set a budget.
  void allow(const Board& board, Effort effort = Effort::full);
  /// True once the caller has abandoned the request. Reports progress, which may be what sets the signal.
  bool stopped();
  /// True once the request is abandoned or the caller's budget is spent.
  bool exhausted();
  /// For searches other than the solver's: the stop signal and progress, without the budget.
  Limits unbudgeted_limits();

  /// Empty for rules beyond the solver.
  std::optional<Answer> analyse(const Board& board, const Query& query);
  /// Whether a legal move scores `target` or more for its player. Empty if cut short.
  std::optional<bool> move_reaches(const Board& board, int column, int target);
  /// Perfect play from a position whose exact score is `score`, to the end of the game unless cut short. The
  /// choice among equal moves depends on the board alone, and favours those that make threats.
  std::vector<int> best_line(Board board, int score);

 private:
  using Clock = std::chrono::steady_clock;

  Limits remaining_limits();
  void report(const Progress& current);
  std::optional<int> best_move(const Board& board, int score);

  Solver& solver_;
  Limits limits_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_report_ = start_;
  std::uint64_t nodes_ = 0;
  std::optional<std::uint64_t> node_ceiling_;
};

}  // namespace connect4::coach
