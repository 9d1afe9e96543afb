#include "prover.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "connect4/coach.hpp"
#include "threats.hpp"

namespace connect4::coach {
namespace {

constexpr std::chrono::milliseconds kReportInterval{50};
// A spent budget still leaves room for what the book or the table answers at once.
constexpr std::uint64_t kTokenNodes = 100;
constexpr std::uint64_t kSlightNodes = kDefaultProofNodes / 200;
// With more, a position that takes longer than a slight effort is hardly ever proved by a full one.
constexpr int kMostEmptyCells = 48;

}  // namespace

Prover::Prover(Solver& solver, Limits limits)
    : solver_(solver), limits_(std::move(limits)), node_ceiling_(limits_.nodes) {}

void Prover::allow(const Board& board, Effort effort) {
  if (limits_.nodes || limits_.time || board.rules() == Rules()) return;
  const bool within_reach = board.rules().cells() - board.ply() <= kMostEmptyCells;
  node_ceiling_ = nodes_ + (effort == Effort::full && within_reach ? kDefaultProofNodes : kSlightNodes);
}

bool Prover::stopped() {
  if (Clock::now() - last_report_ >= kReportInterval) report({});
  return limits_.stop != nullptr && limits_.stop->load();
}

bool Prover::exhausted() {
  return stopped() || (limits_.nodes && nodes_ >= *limits_.nodes) ||
         (limits_.time && Clock::now() - start_ >= *limits_.time);
}

void Prover::report(const Progress& current) {
  last_report_ = Clock::now();
  if (limits_.on_progress) {
    limits_.on_progress({nodes_ + current.nodes, last_report_ - start_, current.lower, current.upper});
  }
}

Limits Prover::unbudgeted_limits() {
  Limits limits;
  limits.stop = limits_.stop;
  if (limits_.on_progress) limits.on_progress = [this](const Progress& current) { report(current); };
  return limits;
}

Limits Prover::remaining_limits() {
  Limits limits = unbudgeted_limits();
  if (exhausted()) {
    limits.nodes = kTokenNodes;
    return limits;
  }
  if (node_ceiling_) limits.nodes = std::max(*node_ceiling_ - std::min(*node_ceiling_, nodes_), kTokenNodes);
  if (limits_.time) limits.time = *limits_.time - (Clock::now() - start_);
  return limits;
}

std::optional<Answer> Prover::analyse(const Board& board, const Query& query) {
  if (!Solver::supports(board.rules())) return std::nullopt;
  Answer answer = solver_.analyse(board, query, remaining_limits());
  nodes_ += answer.nodes;
  return answer;
}

std::optional<bool> Prover::move_reaches(const Board& board, int column, int target) {
  const Board next = board.after(column);
  if (next.is_over()) return final_score(next) >= target;
  if (!Solver::supports(board.rules())) return std::nullopt;

  const std::uint64_t nodes_before = solver_.nodes();
  const std::optional<bool> refuted = solver_.reaches(next, 1 - target, remaining_limits());
  nodes_ += solver_.nodes() - nodes_before;
  return refuted ? std::optional(!*refuted) : std::nullopt;
}

std::optional<int> Prover::best_move(const Board& board, int score) {
  const Player mover = board.to_move();
  // With the game lost anyway a block is still the natural move, so it counts like making many threats.
  const auto appeal = [&](int column) {
    const bool blocks = is_threat(board, landing(board, column), opponent(mover));
    return blocks ? board.rules().cells() : count_threats(board.after(column), mover);
  };
  std::multimap<int, int, std::greater<>> candidates;  // equal keys stay in the order of insertion
  for (const int column : board.moves_from_centre()) {
    if (board.wins_by(column)) return column;
    candidates.emplace(appeal(column), column);
  }
  const int last_resort = candidates.rbegin()->second;
  for (const auto& candidate : candidates) {
    if (candidate.second == last_resort) break;
    const std::optional<bool> keeps_score = move_reaches(board, candidate.second, score);
    if (!keeps_score) return std::nullopt;
    if (*keeps_score) return candidate.second;
  }
  return last_resort;
}

std::vector<int> Prover::best_line(Board board, int score) {
  std::vector<int> line;
  for (; !board.is_over(); score = -score) {
    const std::optional<int> column = best_move(board, score);
    if (!column) break;
    line.push_back(*column);
    board.drop(*column);
  }
  return line;
}

}  // namespace connect4::coach
