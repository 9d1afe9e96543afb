#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "connect4/board.hpp"
#include "connect4/solver.hpp"
#include "table_space.hpp"
#include "weights.hpp"

namespace connect4::solver {

struct EngineSettings {
  std::size_t table_bytes = 0;
  /// Scales the number of entries that positions with the same column heights may have.
  int span_factor = 1;
  Weights weights = kTunedWeights;
  /// See TableSpace.
  TableSpace::Grant grant = nullptr;
};

/// Asked every so often whether a search may go on.
class SearchControl {
 public:
  struct Allowance {
    int nodes = 0;        ///< how many more nodes to search before asking again; 0 stops the search
    bool shared = false;  ///< other threads are on the same question
  };

  virtual ~SearchControl() = default;
  /// `nodes` were searched since the last call.
  virtual Allowance check_in(int nodes) = 0;
  /// The search is over, `nodes` after the last check.
  virtual void check_out(int nodes) = 0;
};

/// By column: the higher, the sooner a move there is tried.
using Ranks = std::array<int, Rules::kMaxSide>;

/// The search and its table, for one set of rules on one instruction set.
class Engine {
 public:
  virtual ~Engine() = default;

  /// Whether the side to move in an unfinished game scores `target` or more. The answer is a lower bound on
  /// the score that reaches `target`, or an upper bound that does not; empty if `control` stopped it.
  /// Any number of threads may call this at once.
  virtual std::optional<int> test(const Board& board, int target, SearchControl& control) = 0;
  virtual Ranks rank_moves(const Board& /*board*/, int /*target*/) { return {}; }
  /// Whether a second thread on the same question would speed it up.
  virtual bool takes_helpers() const { return true; }
  /// How much of its table it has come to use.
  virtual std::size_t bytes_in_use() = 0;
  /// For tuning the standard search: empties its table and takes new weights. No search may be running.
  virtual void reset(const Weights& /*weights*/) {}
};

/// `Solver::supports(rules)` must hold, and the processor must have `path`.
std::unique_ptr<Engine> make_engine(SimdPath path, const Rules& rules, const EngineSettings& settings);

// One definition each, from search/kernel.hpp compiled for that instruction set.
namespace portable {
std::unique_ptr<Engine> make_engine(const Rules& rules, const EngineSettings& settings);
}
namespace avx2 {
std::unique_ptr<Engine> make_engine(const Rules& rules, const EngineSettings& settings);
}
namespace avx512 {
std::unique_ptr<Engine> make_engine(const Rules& rules, const EngineSettings& settings);
}

}  // namespace connect4::solver
