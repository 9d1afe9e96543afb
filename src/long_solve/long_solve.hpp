#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "long_solve/work_file.hpp"

// A solve that is split into jobs, whose results are kept in a folder. It can be stopped at any moment and
// taken up again, and its jobs can run anywhere.
namespace connect4 {

struct SolveProgress {
  /// What is proved.
  Score score;
  /// Over all runs.
  std::uint64_t jobs = 0;
  std::uint64_t nodes = 0;
  /// Estimates for the question that is being asked; more may follow it. The time is empty until some of the
  /// question is done.
  double share_done = 0;
  std::optional<double> seconds_left;
  /// All that in one line.
  std::string text;
};

/// Does one job, on the calling thread. Empty if `limits.stop` ended it.
std::optional<JobResult> run_job(Solver& solver, const Board& root, const Job& job, Limits limits = {});

/// A ProofTree whose results reach the folder first. For one thread at a time.
class LongSolve {
 public:
  /// Throws as ProofTree and WorkFile do.
  LongSolve(const std::filesystem::path& folder, const Position& root, Precision precision,
            std::uint64_t least_job_nodes = ProofTree::kLeastJobNodes);

  const ProofTree& tree() const { return tree_; }
  bool is_finished() const { return !tree_.question(); }
  std::optional<Job> take() { return tree_.take(); }
  void record(const JobResult& result);
  SolveProgress progress() const;

  /// Does the jobs on the solver's threads, until the solve is finished or `limits` end it; it can be called
  /// once. `on_progress` is called by this thread, about twenty times a second and at the end.
  Answer run(Solver& solver, const Limits& limits = {},
             const std::function<void(const SolveProgress&)>& on_progress = {});

 private:
  ProofTree tree_;
  std::optional<WorkFile> file_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::uint64_t nodes_at_start_ = 0;
};

struct Verified {
  Position root;
  Score score;
  std::size_t results = 0;
  std::size_t solved_again = 0;
  /// What the solve took.
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Checks that the results in a folder add up to its answer, and solves up to `sample` of them again, chosen
/// by `seed`. Throws InvalidInput with the first fault. Empty if `limits` cut it short.
std::optional<Verified> verify_work(const std::filesystem::path& folder, Solver& solver, std::size_t sample,
                                    std::uint64_t seed, const Limits& limits = {});

}  // namespace connect4
