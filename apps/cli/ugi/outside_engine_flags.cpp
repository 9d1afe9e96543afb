#include "cli/ugi/outside_engine_flags.hpp"

#include <climits>

#include "cli/io/interrupt.hpp"

namespace connect4::cli {

void OutsideEngineFlags::declare(Options& options) {
  options.integer("--movetime", "MS", move_time_ms_, 1, INT_MAX,
                  "An outside engine's time for a move (default 100, unless --nodes or --depth is given)");
  options.integer("--nodes", "N", nodes_, 1, INT_MAX, "An outside engine's nodes for a move");
  options.integer("--depth", "N", depth_, 1, Rules::kMaxSide * Rules::kMaxSide,
                  "An outside engine's depth for a move");
  options.seconds(
      "--timeout", timeout_,
      "An outside engine hangs if an answer is this late (default 10; for kaggle:, Kaggle's limits)");
}

OutsideEngineOptions OutsideEngineFlags::options(const Rules& rules) const {
  OutsideEngineOptions options;
  options.rules = rules;
  options.stop = &interrupt_flag();
  if (nodes_ > 0) options.nodes = nodes_;
  if (depth_ > 0) options.depth = depth_;
  if (options.nodes || options.depth) options.move_time.reset();
  if (move_time_ms_ > 0) options.move_time = std::chrono::milliseconds(move_time_ms_);
  if (timeout_) options.timeout = std::chrono::ceil<std::chrono::milliseconds>(*timeout_);
  return options;
}

}  // namespace connect4::cli
