#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

#include "connect4/limits.hpp"

namespace connect4::cli::screen {

/// One search at a time, on a thread of its own, so that the screen never waits for it.
/// Declare a task after whatever its work uses: it is stopped when it is destroyed.
template <class Result>
class Task {
 public:
  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancel(); }

  /// `work` takes the Limits that stop it. Earlier work is cancelled.
  template <class Work>
  void start(Work work) {
    cancel();
    stop_ = false;
    result_ = std::async(std::launch::async, [this, run = std::move(work)]() -> Result {
      Limits limits;
      limits.stop = &stop_;
      return run(limits);
    });
  }

  /// Stops the work, which takes a moment at most, and drops its result.
  void cancel() {
    stop_ = true;
    if (result_.valid()) result_.wait();
    result_ = {};
  }

  /// True from `start` until the result is taken or cancelled.
  bool is_pending() const { return result_.valid(); }

  /// The result, once, when it is ready. Throws what the work threw.
  std::optional<Result> take() {
    if (!is_pending() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return std::nullopt;
    return result_.get();
  }

 private:
  std::atomic<bool> stop_{false};
  std::future<Result> result_;
};

}  // namespace connect4::cli::screen
