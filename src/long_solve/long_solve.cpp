#include "long_solve.hpp"

#include <atomic>
#include <cmath>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "connect4/describe.hpp"
#include "formats/text.hpp"
#include "solver/budget.hpp"

namespace connect4 {
namespace {

using Clock = std::chrono::steady_clock;

std::string duration_in_words(double seconds) {
  for (const auto& [unit, name] : {std::pair(86'400, "day"), {3600, "hour"}, {60, "minute"}}) {
    if (seconds >= 2 * unit) return counted(std::llround(std::min(seconds / unit, 1e15)), name);
  }
  return counted(std::llround(std::ceil(seconds)), "second");
}

std::string question_in_words(Player mover, int target) {
  const std::string side(1, symbol(target > 0 ? mover : opponent(mover)));
  const int score = target > 0 ? target : 1 - target;
  return "Asking whether " + side + " wins" +
         (score > 1 ? " with a score of " + std::to_string(score) + " or more" : "");
}

}  // namespace

std::optional<JobResult> run_job(Solver& solver, const Board& root, const Job& job, Limits limits) {
  const Clock::time_point start = Clock::now();
  Board board = root;
  for (const Action move : job.moves) board.play(move);
  limits.nodes = job.most_nodes;
  limits.time.reset();
  JobResult result{job.moves, job.target, {}, {}};
  result.reaches = solver.reaches(board, job.target, limits, result.nodes);
  if (!result.reaches && limits.stop != nullptr && *limits.stop) return std::nullopt;
  if (!result.reaches) result.order = solver.likely_moves(board, job.target);
  result.milliseconds = std::chrono::round<std::chrono::milliseconds>(Clock::now() - start).count();
  return result;
}

LongSolve::LongSolve(const std::filesystem::path& folder, const Position& root, Precision precision,
                     std::uint64_t least_job_nodes)
    : tree_(root.board, precision, least_job_nodes) {
  StoredWork stored;
  file_.emplace(folder, root, stored);
  for (const JobResult& result : stored.results) tree_.record(result);
  nodes_at_start_ = tree_.nodes();
  const Score score = tree_.score();
  if (is_finished() && stored.answer != std::pair(score.lower(), score.upper())) file_->add_answer(score);
}

void LongSolve::record(const JobResult& result) {
  if (is_finished()) return;
  file_->add(result);
  tree_.record(result);
  if (is_finished()) file_->add_answer(tree_.score());
}

SolveProgress LongSolve::progress() const {
  SolveProgress now{tree_.score(), tree_.jobs(), tree_.nodes(), tree_.share_done(), {}, {}};
  now.text = "Proved: score " + format_score(now.score) + ", by " +
             counted(static_cast<long long>(now.jobs), "job") + " and " +
             std::to_string((now.nodes + 500'000) / 1'000'000) + " million nodes.";
  const std::optional<int> target = tree_.question();
  if (now.share_done > 0 && now.nodes > nodes_at_start_) {
    const std::chrono::duration<double> elapsed = Clock::now() - start_;
    const double nodes_left =
        static_cast<double>(tree_.nodes_on_question()) * (1 - now.share_done) / now.share_done;
    now.seconds_left = elapsed.count() * nodes_left / static_cast<double>(now.nodes - nodes_at_start_);
  }
  if (!target) return now;
  now.text += ' ' + question_in_words(tree_.root().to_move(), *target) + ": about " +
              std::to_string(100 - static_cast<int>(100 * now.share_done)) + "% left" +
              (now.seconds_left ? ", roughly " + duration_in_words(*now.seconds_left) : "") + '.';
  return now;
}

Answer LongSolve::run(Solver& solver, const Limits& limits,
                      const std::function<void(const SolveProgress&)>& on_progress) {
  std::mutex mutex;
  std::condition_variable changed;
  std::atomic<bool> stop = is_finished();
  std::exception_ptr failure;
  // Whatever goes wrong on one thread ends them all.
  const auto guarded = [&](const auto& work) {
    std::unique_lock lock(mutex);
    try {
      work(lock);
    } catch (...) {
      if (!lock) lock.lock();
      if (!failure) failure = std::current_exception();
    }
    stop = true;
    changed.notify_all();
  };
  const auto do_jobs = [&](std::unique_lock<std::mutex>& lock) {
    while (!stop && !is_finished()) {
      const std::optional<Job> job = take();
      if (!job) {
        changed.wait(lock);
        continue;
      }
      lock.unlock();
      const std::optional<JobResult> result = run_job(solver, tree_.root(), *job, {{}, {}, &stop, {}});
      lock.lock();
      if (result) record(*result);
      changed.notify_all();
    }
  };

  std::vector<std::thread> workers;
  guarded([&](std::unique_lock<std::mutex>& lock) {
    solver::Budget budget(limits);
    while (!stop && std::ssize(workers) < solver.threads()) workers.emplace_back([&] { guarded(do_jobs); });
    while (!stop) {
      const SolveProgress now = progress();
      lock.unlock();
      if (on_progress) on_progress(now);
      budget.spend(now.nodes - nodes_at_start_ - budget.nodes());
      budget.set_bounds(now.score.lower(), now.score.upper());
      const bool is_spent = budget.exhausted();
      lock.lock();
      if (is_spent) return;
      changed.wait_for(lock, std::chrono::milliseconds(50), [&] { return stop.load(); });
    }
  });
  for (std::thread& worker : workers) worker.join();
  if (failure) std::rethrow_exception(failure);
  if (on_progress) on_progress(progress());
  return {tree_.score(), {}, {}, {}, tree_.nodes() - nodes_at_start_, is_finished()};
}

}  // namespace connect4
