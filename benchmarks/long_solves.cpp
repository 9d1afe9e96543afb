// What splitting a solve into jobs costs, and how well the jobs would spread over many cores.
//
//   long_solves SIZE MEMORY_MB
//
// It solves the empty board in one search and then in jobs, each on one thread. It then replays those jobs on
// simulated cores, with the real choice of jobs and a node as the unit of time. A job that the replay wants
// and the first run did not need is run now. So the simulated cores share one table, as threads do.

#include <cstdio>
#include <map>
#include <string>
#include <unordered_map>

#include "long_solve/long_solve.hpp"

namespace {

using namespace connect4;  // NOLINT(google-build-using-namespace)

class Jobs {
 public:
  Jobs(Solver& solver, const Board& root) : solver_(solver), root_(root) {}

  JobResult result_of(const Job& job) {
    Board board = root_;
    for (const Action move : job.moves) board.play(move);
    const Board image = board.mirrored();
    std::map<int, JobResult>& known = results_[results_.contains(image) ? image : board];
    if (!known.contains(job.target)) known[job.target] = run_job(solver_, root_, job).value();
    return known[job.target];
  }

 private:
  Solver& solver_;
  Board root_;
  std::unordered_map<Board, std::map<int, JobResult>> results_;
};

struct Run {
  double time = 0;
  double work = 0;
  std::uint64_t jobs = 0;
  int score = 0;
};

Run simulate(Jobs& jobs, const Board& root, std::size_t cores) {
  ProofTree tree(root, Precision::exact);
  std::multimap<std::uint64_t, JobResult> running;  // by the time at which each ends
  std::uint64_t now = 0;
  while (tree.question()) {
    while (running.size() < cores) {
      const std::optional<Job> job = tree.take();
      if (!job) break;
      const JobResult result = jobs.result_of(*job);
      running.emplace(now + result.nodes, result);
    }
    now = running.begin()->first;
    tree.record(running.extract(running.begin()).mapped());
  }
  return {static_cast<double>(now), static_cast<double>(tree.nodes()), tree.jobs(), tree.score().lower()};
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: long_solves SIZE MEMORY_MB\n", stderr);
    return 2;
  }
  const Board root(parse_rules(argv[1]));
  const SolverOptions options{.memory_mb = std::stoul(argv[2]), .threads = 1, .simd = {}, .use_book = false};
  const Answer whole = Solver(options).analyse(root, {});
  std::printf("one search: score %d, %.1f million nodes\n", whole.score.lower(),
              static_cast<double>(whole.nodes) / 1e6);

  Solver solver(options);
  Jobs jobs(solver, root);
  double alone = 0;
  for (const std::size_t cores : {1, 10, 100, 1000}) {
    const Run run = simulate(jobs, root, cores);
    if (cores == 1) alone = run.time;
    std::printf("%4zu cores: %llu jobs, %.2f times the nodes of one search, %.1f times as fast as one core\n",
                cores, static_cast<unsigned long long>(run.jobs), run.work / static_cast<double>(whole.nodes),
                alone / run.time);
    std::fflush(stdout);
    if (run.score != whole.score.lower()) return 1;
  }
}
