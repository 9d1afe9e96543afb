#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "connect4/limits.hpp"
#include "connect4/solver.hpp"

namespace connect4 {

struct BenchResult {
  SimdPath simd = SimdPath::portable;
  int positions = 0;
  /// The same on every path and platform, so a change in it means a change in the search.
  std::uint64_t nodes = 0;
  std::chrono::duration<double> time{};
  /// False if a limit cut the run short.
  bool complete = true;

  std::uint64_t nodes_per_second() const {
    return static_cast<std::uint64_t>(static_cast<double>(nodes) / time.count());
  }
};

/// Solves a fixed list of 7x6 positions on one thread, with a 16 MB table and no book. The limits apply to
/// each position.
BenchResult run_bench(std::optional<SimdPath> simd = std::nullopt, const Limits& limits = {});

}  // namespace connect4
