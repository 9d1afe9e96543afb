// Adds the results up by plain negamax, and shares no code with ProofTree, which did so during the solve.

#include <algorithm>
#include <unordered_map>

#include "connect4/random.hpp"
#include "long_solve.hpp"
#include "phrases.hpp"
#include "solver/budget.hpp"

namespace connect4 {
namespace {

class Sum {
 public:
  explicit Sum(const StoredWork& work) {
    for (const JobResult& result : work.results) {
      Board board = work.root.board;
      for (const Action move : result.moves) {
        claim_for(board).is_inner = true;
        board.play(move);
      }
      Claim& claim = claim_for(board);
      if (!result.reaches) claim.is_inner = true;
      if (result.reaches == true) claim.lower = std::max(claim.lower, result.target);
      if (result.reaches == false) claim.upper = std::min(claim.upper, result.target - 1);
    }
  }

  std::pair<int, int> bounds(const Board& board) {
    if (board.is_over()) return {-final_score(board), -final_score(board)};
    Claim& claim = claim_for(board);
    if (std::exchange(claim.is_inner, false)) {
      int most = worst_score(board);
      for (const Action move : board.legal_moves()) {
        const auto [lower, upper] = bounds(board.after(move));
        claim.lower = std::max(claim.lower, -upper);
        most = std::max(most, -lower);
      }
      claim.upper = std::min(claim.upper, most);
    }
    if (claim.lower > claim.upper) throw InvalidInput(long_solve::kContradiction());
    return {claim.lower, claim.upper};
  }

 private:
  struct Claim {
    int lower;
    int upper;
    /// There are results below it that have yet to be added up.
    bool is_inner = false;
  };

  Claim& claim_for(const Board& board) {
    const Board image = board.mirrored();
    const Claim at_first{board.can_win_at_once() ? best_score(board) : worst_score(board), best_score(board)};
    return claims_.try_emplace(claims_.contains(image) ? image : board, at_first).first->second;
  }

  std::unordered_map<Board, Claim> claims_;
};

}  // namespace

std::optional<Verified> verify_work(const std::filesystem::path& folder, Solver& solver, std::size_t sample,
                                    std::uint64_t seed, const Limits& limits) {
  StoredWork work = read_work(folder);
  Solver::require_every_score(work.root.board.rules());
  if (work.damaged_lines > 0)
    throw InvalidInput(long_solve::kDamagedLines(static_cast<long long>(work.damaged_lines)));
  if (!work.answer) throw InvalidInput(long_solve::kUnfinished());
  const auto [lower, upper] = Sum(work).bounds(work.root.board);
  if (lower < work.answer->first || upper > work.answer->second)
    throw InvalidInput(long_solve::kDoesNotAddUp());

  Verified verified{work.root, Score(work.root.board, lower, upper)};
  for (const JobResult& result : work.results) {
    verified.nodes += result.nodes;
    verified.seconds += static_cast<double>(result.milliseconds) / 1000;
  }
  std::erase_if(work.results, [](const JobResult& result) { return !result.reaches; });
  verified.results = work.results.size();
  Random(seed).shuffle(work.results);
  work.results.resize(verified.solved_again = std::min(sample, verified.results));

  solver::Budget budget(limits);
  for (const JobResult& result : work.results) {
    std::vector<Action> moves = work.root.moves;
    moves.insert(moves.end(), result.moves.begin(), result.moves.end());
    const Board board(work.root.board.rules(), moves);
    std::uint64_t nodes = 0;
    const std::optional<bool> reaches = solver.reaches(board, result.target, budget.share(4), nodes);
    budget.spend(nodes);
    if (!reaches) return std::nullopt;
    if (reaches != result.reaches)
      throw InvalidInput(long_solve::kDisagrees(format_moves(moves, {board.rules()}), result.target));
  }
  return verified;
}

}  // namespace connect4
