#include "solver/bench.hpp"

#include "connect4/random.hpp"

namespace connect4 {
namespace {

constexpr int kPositions = 100;

/// Random moves, none of which allows a win.
Board quiet_position(Random& random, int discs) {
  Board board;
  while (board.discs() < discs) {
    const Board next = board.after(random.pick(board.legal_moves()));
    board = next.can_win_at_once() ? Board() : next;
  }
  return board;
}

}  // namespace

BenchResult run_bench(std::optional<SimdPath> simd, const Limits& limits) {
  Solver solver({.memory_mb = 16, .threads = 1, .simd = simd, .use_book = false});
  Random random(1);
  BenchResult result{.simd = solver.simd()};
  const auto start = std::chrono::steady_clock::now();
  for (; result.positions < kPositions && result.complete; ++result.positions) {
    result.complete =
        solver.analyse(quiet_position(random, 10 + (result.positions % 7)), {}, limits).complete;
  }
  result.time = std::chrono::steady_clock::now() - start;
  result.nodes = solver.nodes();
  return result;
}

}  // namespace connect4
