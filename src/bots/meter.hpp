#pragma once

#include <chrono>
#include <cstdint>

#include "connect4/board.hpp"
#include "connect4/limits.hpp"

namespace connect4::bots {

/// Applies one caller's limits to all the searches that serve its request, and reports their joint progress.
class Meter {
 public:
  /// `limits` must outlive the meter. Throws IllegalMove if the game is over.
  Meter(const Board& board, const Limits& limits);

  /// Counts one node. False once a limit is reached.
  bool tick() {
    if (nodes_ >= next_poll_ && !poll()) return false;
    ++nodes_;
    return true;
  }
  void add(std::uint64_t nodes) { nodes_ += nodes; }
  /// Checks the limits now, and reports progress if that is due. False once a limit is reached.
  bool poll();

  /// Limits for a solver request. They end when three quarters of the caller's nodes or time are gone, which
  /// leaves the rest for an estimate.
  Limits solver_share();

  const Limits& limits() const { return limits_; }
  std::uint64_t nodes() const { return nodes_; }
  bool exhausted() const { return exhausted_; }

 private:
  using Clock = std::chrono::steady_clock;

  void report(std::uint64_t nodes);

  const Limits& limits_;
  Clock::time_point start_ = Clock::now();
  Progress reported_;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_poll_ = 0;
  bool exhausted_ = false;
};

}  // namespace connect4::bots
