#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace connect4 {

/// How far one request has got.
struct Progress {
  std::uint64_t nodes = 0;
  std::chrono::duration<double> elapsed{};
  /// The bounds proved so far on the score being sought.
  int lower = 0;
  int upper = 0;
};

/// When a search gives up. Each limit covers one whole request; a search that is cut short returns what it
/// had proved and leaves nothing unproved behind.
struct Limits {
  /// A request with a node budget runs on one thread.
  std::optional<std::uint64_t> nodes;
  std::optional<std::chrono::duration<double>> time;
  /// Set it from any thread, from a signal handler or from `on_progress`. It must outlive the request.
  const std::atomic<bool>* stop = nullptr;
  /// Called about twenty times a second by the thread that runs the request. What it throws ends the request.
  std::function<void(const Progress&)> on_progress;
};

}  // namespace connect4
