#pragma once

#include <optional>

#include "budget.hpp"
#include "connect4/book.hpp"
#include "connect4/solver.hpp"
#include "thread_pool.hpp"
#include "window.hpp"

namespace connect4::solver {

/// Turns one request into the yes-or-no questions that the engine answers.
class Request {
 public:
  /// `book` may be null.
  Request(Engine& engine, ThreadPool& pool, const Book* book, const Limits& limits)
      : engine_(engine), pool_(pool), busy_(pool), book_(book), budget_(limits) {}

  Answer analyse(const Board& board, const Query& query);
  std::optional<bool> reaches(const Board& board, int target);
  std::uint64_t nodes() const { return budget_.nodes(); }

 private:
  /// What is known without a search.
  Window open(const Board& board) const;
  void ask(const Board& board, int target, Window& window);
  Window solve(const Board& board, Precision precision);
  void score_columns(const Board& board, const Query& query, Answer& answer);
  /// Empty if cut short.
  std::optional<Action> move_reaching(const Board& board, int score);

  Engine& engine_;
  ThreadPool& pool_;
  ThreadPool::BusyScope busy_;
  const Book* book_;
  Budget budget_;
  bool cut_short_ = false;
};

}  // namespace connect4::solver
