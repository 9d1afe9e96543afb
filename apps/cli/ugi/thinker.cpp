#include "cli/ugi/thinker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/io/interrupt.hpp"

namespace connect4::cli::ugi {
namespace {

using Seconds = std::chrono::duration<double>;

std::string info_line(std::uint64_t nodes, Seconds elapsed) {
  return fmt::format("info nodes {} time {:.0f} nps {:.0f}", nodes, elapsed.count() * 1000,
                     static_cast<double>(nodes) / std::max(elapsed.count(), 1e-6));
}

}  // namespace

bool Thinker::try_to_send(const std::string& line) const noexcept {
  try {
    send_(line);
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

Thinker::~Thinker() {
  stop_ = true;
  if (thread_.joinable()) thread_.join();
}

void Thinker::start(Task task) {
  stop_ = false;
  infinite_ = task.allowance.infinite;
  thread_ = std::thread([this, task = std::move(task)]() mutable {
    std::string answer = think(task);
    if (task.allowance.infinite) {
      held_ = std::move(answer);
    } else {
      try_to_send(answer);
    }
  });
}

void Thinker::finish() {
  if (!thread_.joinable()) return;
  if (infinite_) stop_ = true;
  thread_.join();
  if (infinite_) send_(held_);
}

void Thinker::stop() {
  stop_ = true;
  finish();
}

std::string Thinker::think(Task& task) {
  if (task.board.is_over()) return "bestmove 0000";
  const auto start = std::chrono::steady_clock::now();
  Seconds next_report{1};
  Limits& limits = task.allowance.limits;
  limits.stop = &stop_;
  limits.on_progress = [&](const Progress& progress) {
    if (interrupted()) stop_ = true;
    if (progress.elapsed < next_report) return;
    next_report = progress.elapsed + Seconds(1);
    if (!try_to_send(info_line(progress.nodes, progress.elapsed))) stop_ = true;
  };

  Choice choice;
  try {
    choice = choose_move(task.board, task.level, *task.solver, task.random, limits, task.allowance.depth);
  } catch (const std::exception& error) {
    // A runner waits for ever without a `bestmove`.
    try_to_send(fmt::format("info string the search failed: {}", error.what()));
    choice.column = task.board.legal_moves().front();
  }
  const std::string move = move_word(choice.column);
  try_to_send(info_line(choice.nodes, std::chrono::steady_clock::now() - start) + " pv " + move);
  if (task.level == Level::perfect && !choice.exact) {
    try_to_send("info string exact play is out of reach; this move is an estimate");
  }
  return "bestmove " + move;
}

}  // namespace connect4::cli::ugi
