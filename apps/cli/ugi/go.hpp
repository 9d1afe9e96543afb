#pragma once

#include <chrono>
#include <optional>

#include "cli/ugi/setup.hpp"
#include "connect4/limits.hpp"

namespace connect4::cli::ugi {

/// What a `go` command allows.
struct Allowance {
  /// Only the nodes and the time are set.
  Limits limits;
  std::optional<int> depth;
  /// `bestmove` must wait for `stop`.
  bool infinite = false;
};

/// `overhead` is kept back from every time limit for delays outside the search.
Allowance parse_go(const Words& words, const Setup& setup, std::chrono::milliseconds overhead);

}  // namespace connect4::cli::ugi
