#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "connect4/bots.hpp"
#include "ugi/outside_engine.hpp"

namespace connect4::cli {

/// One side of a match: a level or an outside engine.
class MatchSide {
 public:
  /// `text` is a level or "ugi:COMMAND". Throws UsageError.
  explicit MatchSide(const std::string& text);

  /// Starts the engine, if this side is one. Throws Error.
  void start(const OutsideEngineOptions& options);
  /// Empty if the engine fails, which is counted, or after Ctrl-C.
  std::optional<int> move(const Game& game, Solver& solver, Random& random);

  /// Safe to print.
  std::string name() const;
  int faults(EngineFault fault) const { return faults_[static_cast<int>(fault)]; }
  const std::string& last_fault() const { return last_fault_; }
  /// The moves that `perfect` had to estimate.
  int estimated_moves() const { return estimated_moves_; }

 private:
  std::optional<Level> level_;
  std::string command_;
  std::unique_ptr<OutsideEngine> engine_;
  std::array<int, kEngineFaults.size()> faults_{};
  std::string last_fault_;
  int estimated_moves_ = 0;
};

}  // namespace connect4::cli
