#include "meter.hpp"

#include <algorithm>

#include "connect4/error.hpp"
#include "connect4/score.hpp"

namespace connect4::bots {
namespace {

constexpr std::uint64_t kNodesPerPoll = 1024;
constexpr std::chrono::milliseconds kReportInterval{45};

}  // namespace

Meter::Meter(const Board& board, const Limits& limits) : limits_(limits) {
  if (board.is_over()) throw IllegalMove("the game is already over");
  reported_.lower = -win_score(board.rules(), board.ply() + 1);
  reported_.upper = win_score(board.rules(), board.ply());
}

void Meter::report(std::uint64_t nodes) {
  if (!limits_.on_progress) return;
  const auto elapsed = Clock::now() - start_;
  if (elapsed - reported_.elapsed < kReportInterval) return;
  reported_.nodes = nodes;
  reported_.elapsed = elapsed;
  limits_.on_progress(reported_);
}

bool Meter::poll() {
  report(nodes_);
  exhausted_ = exhausted_ || (limits_.stop != nullptr && limits_.stop->load()) ||
               (limits_.nodes && nodes_ >= *limits_.nodes) ||
               (limits_.time && Clock::now() - start_ >= *limits_.time);
  next_poll_ = exhausted_ ? 0 : std::min(nodes_ + kNodesPerPoll, limits_.nodes.value_or(UINT64_MAX));
  return !exhausted_;
}

Limits Meter::solver_share() {
  Limits share;
  share.stop = limits_.stop;
  if (limits_.nodes) {
    const std::uint64_t allowed = *limits_.nodes / 4 * 3;
    share.nodes = allowed - std::min(allowed, nodes_);
  }
  if (limits_.time) share.time = (*limits_.time * 0.75) - (Clock::now() - start_);
  if (limits_.on_progress) {
    share.on_progress = [this](const Progress& progress) { report(nodes_ + progress.nodes); };
  }
  return share;
}

}  // namespace connect4::bots
