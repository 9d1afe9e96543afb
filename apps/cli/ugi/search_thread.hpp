#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "cli/ugi/setup.hpp"
#include "connect4/bots.hpp"

namespace connect4::cli::ugi {

/// What a `go` command allows.
struct GoLimits {
  /// Only the nodes and the time are set.
  Limits limits;
  std::optional<int> depth;
  /// `bestmove` must wait for `stop`.
  bool infinite = false;
};

/// `overhead` is kept back from every time limit for delays outside the search.
GoLimits parse_go(const Words& words, const Setup& setup, std::chrono::milliseconds overhead);

/// Sends one line of the protocol at once. Any thread may call it.
using Send = std::function<void(const std::string& line)>;

/// Runs one search at a time on a thread of its own, and sends its `info` and `bestmove` lines.
class SearchThread {
 public:
  struct Task {
    Board board;
    Level level = Level::perfect;
    std::shared_ptr<Solver> solver;
    Random random{0};
    GoLimits go;
  };

  explicit SearchThread(Send send) : send_(std::move(send)) {}
  SearchThread(const SearchThread&) = delete;
  SearchThread& operator=(const SearchThread&) = delete;
  ~SearchThread();

  /// The search before it must have been finished or stopped.
  void start(Task task);
  /// Waits for the search to end; one that would never end is stopped.
  void finish();
  void stop();

 private:
  /// Returns the `bestmove` line.
  std::string think(Task& task);
  /// For the searching thread, which cannot end the program: the reading thread meets the same failure.
  bool try_to_send(const std::string& line) const noexcept;

  Send send_;
  std::thread thread_;
  std::atomic<bool> stop_{false};
  bool infinite_ = false;
  /// The answer of an infinite search, until it is stopped.
  std::string held_;
};

}  // namespace connect4::cli::ugi
