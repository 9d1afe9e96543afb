#include "oracle.hpp"

#include <algorithm>

namespace connect4::bots {
namespace {

/// What one choice may spend on exact play outside the standard game.
constexpr std::uint64_t kBudget = 10'000'000;
constexpr std::size_t kMemoryMb = 16;
/// With more empty cells than this, the budget proves little that the bounded search does not.
constexpr int kMostEmptyCells = 44;
static_assert(Rules().cells() <= kMostEmptyCells);

}  // namespace

Oracle::Oracle(const Board& board, Solver& solver, Meter& meter) : solver_(&solver), meter_(meter) {
  const Rules& rules = board.rules();
  gave_up_ = !Solver::supports(rules) || rules.cells() - board.ply() > kMostEmptyCells;
  if (rules != Rules()) budget_ = kBudget;
  if (!gave_up_ && (budget_ || meter.limits().nodes)) {
    SolverOptions options;
    options.memory_mb = kMemoryMb;
    options.threads = 1;
    solver_ = &own_solver_.emplace(options);
  }
}

/// `request` takes the limits and returns whether it was answered in full.
template <class Request>
void Oracle::ask(Request request) {
  if (gave_up_) return;
  Limits limits = meter_.solver_share();
  if (!meter_.poll() || limits.nodes == 0U || (limits.time && limits.time->count() <= 0)) {
    gave_up_ = interrupted_ = true;
    return;
  }
  const std::uint64_t before = solver_->nodes();
  if (budget_ && before >= *budget_) {
    gave_up_ = true;
    return;
  }
  const bool budget_binds = budget_ && *budget_ - before <= limits.nodes.value_or(UINT64_MAX);
  if (budget_binds) limits.nodes = *budget_ - before;

  gave_up_ = !request(limits);
  meter_.add(solver_->nodes() - before);
  if (!gave_up_) return;
  const Limits left = meter_.solver_share();
  interrupted_ = !budget_binds || !meter_.poll() || (left.time && left.time->count() <= 0);
}

bool Oracle::reaches(const Board& board, int column, int target) {
  if (gave_up_) return false;
  const Board next = board.after(column);
  if (next.is_over()) return final_score(next) >= target;
  std::optional<bool> refuted;
  ask([&](const Limits& limits) {
    refuted = solver_->reaches(next, 1 - target, limits);
    return refuted.has_value();
  });
  return !refuted.value_or(true);
}

int Oracle::score(const Board& board, int column) {
  const Board next = board.after(column);
  if (next.is_over()) return final_score(next);
  int lower = -win_score(board.rules(), next.ply());
  ask([&](const Limits& limits) {
    const Score reply = solver_->solve(next, limits);
    lower = -reply.upper();
    return reply.is_exact();
  });
  return lower;
}

}  // namespace connect4::bots
