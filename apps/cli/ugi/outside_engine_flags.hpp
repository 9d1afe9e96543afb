#pragma once

#include <optional>

#include "cli/options/options.hpp"
#include "cli/ugi/outside_engine.hpp"

namespace connect4::cli {

/// --movetime, --nodes, --depth and --timeout: how a command asks an outside engine for its moves.
class OutsideEngineFlags {
 public:
  void declare(Options& options);
  /// Ctrl-C ends any wait for an engine with these options.
  OutsideEngineOptions options(const Rules& rules) const;

 private:
  int move_time_ms_ = 0;  // each is 0 unless given
  int nodes_ = 0;
  int depth_ = 0;
  std::optional<std::chrono::duration<double>> timeout_;
};

}  // namespace connect4::cli
