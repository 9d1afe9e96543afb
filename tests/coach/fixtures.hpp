#pragma once

#include "connect4/solver.hpp"

namespace connect4::testing {

inline SolverOptions small_solver(int threads = 1) {
  SolverOptions options;
  options.memory_mb = 8;
  options.threads = threads;
  return options;
}

inline Limits stopped_by(const std::atomic<bool>& flag) {
  Limits limits;
  limits.stop = &flag;
  return limits;
}

inline Limits node_budget(std::uint64_t nodes) {
  Limits limits;
  limits.nodes = nodes;
  return limits;
}

}  // namespace connect4::testing
