#pragma once

#include <functional>
#include <memory>

#include "connect4/solver.hpp"

namespace connect4 {

/// Solves a stream of positions on all of a solver's threads and delivers the answers in order, each as soon
/// as it and those before it are known. Threads with no position of their own help with another's.
///
/// One thread feeds a batch. Deliveries never overlap, but may come from any thread, and so may
/// `Limits::on_progress`, which may overlap. The limits apply to each position separately.
class Batch {
 public:
  Batch(Solver& solver, Query query, Limits limits = {});
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;
  /// Abandons whatever `finish` has not waited for.
  ~Batch();

  /// Queues a position, first waiting while too many are queued, so memory does not grow with the input.
  /// Throws as Solver does for a position it cannot take, and rethrows what an earlier delivery threw.
  void add(const Board& board, std::function<void(const Answer&)> deliver);
  /// Runs `action` in its turn among the deliveries: for the message about a bad line, say.
  void then(std::function<void()> action);
  /// Waits for every delivery. Rethrows the first exception that one threw; no delivery follows that one.
  void finish();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace connect4
