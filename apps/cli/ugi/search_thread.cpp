#include "cli/ugi/search_thread.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/io/interrupt.hpp"

namespace connect4::cli::ugi {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// The number after `name`, from 0 to `most`.
std::optional<std::int64_t> argument(const Words& words, std::string_view name,
                                     std::int64_t most = INT32_MAX) {
  const std::optional<std::int64_t> number = number_after(words, name);
  return number ? std::optional(std::clamp<std::int64_t>(*number, 0, most)) : std::nullopt;
}

/// The mover's share of its clock. Each move costs less than the one before, so the share can be generous.
std::optional<Milliseconds> share_of_clock(const Words& words, const Setup& setup, Milliseconds overhead) {
  const std::string player = setup.board.to_move() == setup.red ? "p1" : "p2";
  const std::optional<std::int64_t> clock = argument(words, player + "time");
  if (!clock) return std::nullopt;
  const Milliseconds left(*clock);
  const Milliseconds increment(argument(words, player + "inc").value_or(0));
  const int own_moves = (setup.board.most_moves_left() + 1) / 2;
  const int shares = std::clamp(own_moves / 2, 2, 40);
  return std::min(((left - overhead) / shares) + (increment / 2), (left / 2) - overhead);
}

}  // namespace

GoLimits parse_go(const Words& words, const Setup& setup, std::chrono::milliseconds overhead) {
  GoLimits go;
  go.infinite = std::find(words.begin(), words.end(), "infinite") != words.end();
  if (const auto depth = argument(words, "depth")) go.depth = static_cast<int>(*depth);
  if (const auto nodes = argument(words, "nodes", INT64_MAX)) go.limits.nodes = *nodes;

  std::optional<Milliseconds> time = share_of_clock(words, setup, overhead);
  if (const auto move_time = argument(words, "movetime")) {
    time = std::min(time.value_or(Milliseconds::max()), (Milliseconds(*move_time) * 0.9) - overhead);
  }
  if (time) go.limits.time = std::max(*time, Milliseconds::zero());
  return go;
}

namespace {

using Seconds = std::chrono::duration<double>;

std::string info_line(std::uint64_t nodes, Seconds elapsed) {
  return fmt::format("info nodes {} time {:.0f} nps {:.0f}", nodes, elapsed.count() * 1000,
                     static_cast<double>(nodes) / std::max(elapsed.count(), 1e-6));
}

}  // namespace

bool SearchThread::try_to_send(const std::string& line) const noexcept {
  try {
    send_(line);
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

SearchThread::~SearchThread() {
  stop_ = true;
  if (thread_.joinable()) thread_.join();
}

void SearchThread::start(Task task) {
  stop_ = false;
  infinite_ = task.go.infinite;
  thread_ = std::thread([this, task = std::move(task)]() mutable {
    std::string answer = think(task);
    if (task.go.infinite) {
      held_ = std::move(answer);
    } else {
      try_to_send(answer);
    }
  });
}

void SearchThread::finish() {
  if (!thread_.joinable()) return;
  if (infinite_) stop_ = true;
  thread_.join();
  if (infinite_) send_(held_);
}

void SearchThread::stop() {
  stop_ = true;
  finish();
}

std::string SearchThread::think(Task& task) {
  if (task.board.is_over()) return "bestmove 0000";
  const auto start = std::chrono::steady_clock::now();
  Seconds next_report{1};
  Limits& limits = task.go.limits;
  limits.stop = &stop_;
  limits.on_progress = [&](const Progress& progress) {
    if (interrupted()) stop_ = true;
    if (progress.elapsed < next_report) return;
    next_report = progress.elapsed + Seconds(1);
    if (!try_to_send(info_line(progress.nodes, progress.elapsed))) stop_ = true;
  };

  Choice choice;
  try {
    choice = choose_move(task.board, task.level, *task.solver, task.random, limits, task.go.depth);
  } catch (const std::exception& error) {
    // A runner waits for ever without a `bestmove`.
    try_to_send(fmt::format("info string the search failed: {}", error.what()));
    choice.move = task.board.legal_moves().front();
  }
  const std::string move = ugi::move_word(choice.move);
  try_to_send(info_line(choice.nodes, std::chrono::steady_clock::now() - start) + " pv " + move);
  if (task.level == Level::perfect && !choice.exact) {
    try_to_send("info string exact play is out of reach; this move is an estimate");
  }
  return "bestmove " + move;
}

}  // namespace connect4::cli::ugi
