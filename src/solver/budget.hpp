#pragma once

#include <chrono>
#include <cstdint>

#include "connect4/limits.hpp"

namespace connect4::solver {

/// What one request has spent of its limits. Used only by the thread that runs the request.
class Budget {
 public:
  explicit Budget(const Limits& limits) : limits_(limits) {}

  /// Whether the request may share its work between threads.
  bool allows_helpers() const { return !limits_.nodes; }
  std::uint64_t nodes() const { return progress_.nodes; }

  void spend(std::uint64_t nodes) { progress_.nodes += nodes; }
  /// The bounds to show in reports of progress.
  void set_bounds(int lower, int upper) {
    progress_.lower = lower;
    progress_.upper = upper;
  }
  /// Reports progress if that is due, and returns how many nodes, up to `wanted`, may be searched now.
  int grant(int wanted);

 private:
  using Clock = std::chrono::steady_clock;

  const Limits& limits_;
  Progress progress_;
  Clock::time_point start_ = Clock::now();
  std::chrono::duration<double> reported_at_{};
};

}  // namespace connect4::solver
