#pragma once

#include <cstdint>
#include <optional>

#include "connect4/solver.hpp"
#include "solver/budget.hpp"

namespace connect4::bots {

using solver::Budget;

/// Puts the many questions of one request to the solver, within that request's budget. An answer is empty if
/// it was cut short, or if the rules are beyond the solver.
class Oracle {
 public:
  /// For the coach. A spent budget still leaves room for what the book or the table answers at once.
  Oracle(Solver& solver, Budget& budget) : solver_(&solver), budget_(budget) {}

  /// For a level's choice on `board`, which must not depend on a solver's table. The standard game is always
  /// within reach, so it goes to the caller's solver. Anything under a limit on nodes goes to a new solver of
  /// a fixed size on one thread, whose node counts repeat everywhere. This oracle leaves a quarter of the
  /// budget for an estimate, and gives up at the first question that goes unanswered.
  Oracle(Solver& solver, Budget& budget, const Board& board);

  Budget& budget() { return budget_; }
  /// From now on the questions may take this many nodes together, besides keeping to the budget.
  void allow(std::uint64_t nodes) { allowance_ = nodes; }

  /// Whether a legal move scores `target` or more for the side that makes it.
  std::optional<bool> reaches(const Board& board, Action move, int target);
  /// Unlike `reaches`, it returns the bounds of a search that was cut short.
  std::optional<Answer> analyse(const Board& board, const Query& query);

  bool gave_up() const { return gave_up_; }
  /// True if that was because of the caller's limits and not the oracle's own reach.
  bool interrupted() const { return interrupted_; }

 private:
  template <class Question>
  void ask(const Board& board, Question question);

  Solver* solver_;
  Budget& budget_;
  std::optional<Solver> own_solver_;
  std::optional<std::uint64_t> allowance_;
  bool serves_level_ = false;
  bool gave_up_ = false;
  bool interrupted_ = false;
};

}  // namespace connect4::bots
