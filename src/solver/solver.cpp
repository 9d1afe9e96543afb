#include "connect4/solver.hpp"

#include <algorithm>
#include <string>
#include <thread>

#include "connect4/error.hpp"
#include "phrases.hpp"
#include "request.hpp"
#include "tables.hpp"

namespace connect4 {
namespace {

int most_cells(const Rules& rules) { return rules.has_usual_tactics() ? 128 : 64; }

SimdPath choose_path(std::optional<SimdPath> wanted) {
  const std::vector<SimdPath> available = available_simd_paths();
  if (!wanted) return available.back();
  if (std::find(available.begin(), available.end(), *wanted) == available.end()) {
    throw Unsupported(solver::kNoSuchPath(std::string(to_string(*wanted))));
  }
  return *wanted;
}

int choose_threads(int wanted) {
  return std::clamp(wanted > 0 ? wanted : static_cast<int>(std::thread::hardware_concurrency()), 1,
                    SolverOptions::kMaxThreads);
}

}  // namespace

class Solver::State {
 public:
  explicit State(const SolverOptions& options)
      : pool(choose_threads(options.threads)), path(choose_path(options.simd)), tables(options, path) {}

  /// Calls `work` with a request to the engine for the board's rules.
  template <class Work>
  auto serve(const Board& board, const Limits& limits, const Work& work) {
    require_solvable(board);
    const solver::Tables::Lease lease(tables, board.rules());
    solver::Request request(lease.engine(), pool, lease.book(), limits);
    auto result = work(request);
    nodes += request.nodes();
    return result;
  }

  solver::ThreadPool pool;
  const SimdPath path;
  solver::Tables tables;
  std::atomic<std::uint64_t> nodes = 0;
};

Solver::Solver(const SolverOptions& options) : state_(std::make_unique<State>(options)) {}
Solver::~Solver() = default;

bool Solver::supports(const Rules& rules) {
  return rules.width() * (rules.height() + 1) <= most_cells(rules);
}

void Solver::require_support(const Rules& rules) {
  if (supports(rules)) return;
  throw Unsupported(solver::kBeyondSolver(to_string(rules), most_cells(rules)));
}

void Solver::require_every_score(const Rules& rules) {
  require_support(rules);
  if (rules.has_pops()) throw Unsupported(solver::kNotEveryScore());
}

void Solver::require_solvable(const Board& board) {
  require_support(board.rules());
  require_moves_left(board);
}

Score Solver::solve(const Board& board, const Limits& limits) { return analyse(board, {}, limits).score; }

Answer Solver::analyse(const Board& board, const Query& query, const Limits& limits) {
  return state_->serve(board, limits,
                       [&](solver::Request& request) { return request.analyse(board, query); });
}

std::optional<bool> Solver::reaches(const Board& board, int target, const Limits& limits) {
  std::uint64_t nodes = 0;
  return reaches(board, target, limits, nodes);
}

std::optional<bool> Solver::reaches(const Board& board, int target, const Limits& limits,
                                    std::uint64_t& nodes) {
  return state_->serve(board, limits, [&](solver::Request& request) {
    const std::optional<bool> answer = request.reaches(board, target);
    nodes = request.nodes();
    return answer;
  });
}

std::vector<Action> Solver::likely_moves(const Board& board, int target) {
  require_solvable(board);
  const solver::Tables::Lease lease(state_->tables, board.rules());
  const solver::Ranks ranks = lease.engine().rank_moves(board, target);
  const auto merit = [&](Action move) {
    return std::pair(!board.after(move).can_win_at_once(), ranks[move.column]);
  };
  std::vector<Action> moves = board.moves_from_centre();
  std::stable_sort(moves.begin(), moves.end(), [&](Action a, Action b) { return merit(a) > merit(b); });
  return moves;
}

void Solver::clear() { state_->tables.clear(); }
const SolverOptions& Solver::options() const { return state_->tables.options(); }
int Solver::threads() const { return state_->pool.threads(); }
SimdPath Solver::simd() const { return state_->path; }
std::uint64_t Solver::nodes() const { return state_->nodes; }

}  // namespace connect4
