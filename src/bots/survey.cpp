#include "survey.hpp"

#include <algorithm>

#include "solver/budget.hpp"

namespace connect4::bots {
namespace {

constexpr std::uint64_t kFirstNodes = 256;

Score best_of(const Board& board, const ByMove<Score>& moves) {
  int lower = -kPopOutWin;
  int upper = lower;
  for (const std::optional<Score>& score : moves) {
    if (!score) continue;
    lower = std::max(lower, score->lower());
    upper = std::max(upper, score->upper());
  }
  return {board, lower, upper};
}

}  // namespace

Answer survey(Solver& solver, const Board& board, const Query& query, const Limits& limits, bool only_best) {
  const Rules& rules = board.rules();
  solver::Budget budget(limits, board);
  ByMove<Score> scores(rules);
  const auto learn = [&](Action move, int lower, int upper) {
    const Score known = scores[move].value_or(Score(board, lower, upper));
    const Score& score =
        scores[move].emplace(board, std::max(lower, known.lower()), std::min(upper, known.upper()));
    if (score.is_exact() && query.on_column) query.on_column(move, score);
  };
  std::vector<Action> open = board.moves_from_centre();
  for (const Action move : open) {
    const Board next = board.after(move);
    if (next.is_over())
      learn(move, final_score(next), final_score(next));
    else
      learn(move, score_of_move(rules, best_score(next)), score_of_move(rules, worst_score(next)));
  }
  const auto is_done = [&](Action move) {
    return scores[move]->is_exact() || (only_best && scores[move]->upper() <= best_of(board, scores).lower());
  };

  for (std::uint64_t nodes = kFirstNodes; !open.empty() && nodes != 0 && !budget.exhausted(); nodes *= 4) {
    for (const Action move : open) {
      if (is_done(move) || budget.exhausted()) continue;
      Limits share = budget.share(4);
      share.nodes = std::min(nodes, share.nodes.value_or(nodes));
      const Answer reply = solver.analyse(board.after(move), {}, share);
      budget.spend(reply.nodes);
      learn(move, score_of_move(rules, reply.score.upper()), score_of_move(rules, reply.score.lower()));
    }
    std::erase_if(open, is_done);
  }
  Answer answer{best_of(board, scores), scores, {}, {}, budget.nodes(), open.empty()};
  for (const Action move : board.legal_moves()) {
    if (scores[move]->lower() >= answer.score.upper()) answer.best.push_back(move);
  }
  return answer;
}

}  // namespace connect4::bots
