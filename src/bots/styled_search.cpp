#include "styled_search.hpp"

#include <algorithm>
#include <cstdlib>

#include "search.hpp"

namespace connect4::bots {
namespace {

struct Candidate {
  Action move;
  int bias = 0;  // added to a guess, never to a proof
};

BlindSpots draw_blind_spots(const Style& style, Random& random) {
  BlindSpots blind{};
  blind[static_cast<int>(Direction::horizontal)] = random.below(100) < style.misses_rows;
  blind[static_cast<int>(Direction::rising)] = random.below(100) < style.misses_diagonals;
  blind[static_cast<int>(Direction::falling)] = random.below(100) < style.misses_diagonals;
  return blind;
}

/// The best liked come first, and so win ties.
std::vector<Candidate> draw_biases(const Rules& rules, std::vector<Action> moves, const Style& style,
                                   Random& random) {
  random.shuffle(moves);
  std::vector<Candidate> candidates;
  candidates.reserve(moves.size());
  for (const Action move : moves) {
    const int half_steps_out = std::abs((2 * move.column) + 1 - rules.width());
    const int liking = rules.lines_lose() ? -style.centre_liking : style.centre_liking;
    // A pop that is played by mere chance only drags the game out.
    const int bias = random.below(style.noise + 1) - (liking * half_steps_out / 2) -
                     (move.is_drop() ? 0 : style.noise / 2);
    const auto less_liked = std::find_if(candidates.begin(), candidates.end(),
                                         [bias](const Candidate& other) { return other.bias < bias; });
    candidates.insert(less_liked, {move, bias});
  }
  return candidates;
}

/// Moves the best candidate at `depth` to the front and returns its value. If the search gives up, the result
/// is empty and the front holds the best of those that were finished.
std::optional<int> promote_best(Search& search, std::vector<Candidate>& candidates, int depth, bool biased) {
  int best = -kWin;
  for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
    const int bias = biased ? candidate->bias : 0;
    const int alpha = is_decisive(best) ? best : best - bias;
    const std::optional<int> value = search.value(candidate->move, depth, alpha, kWin);
    if (!value) return std::nullopt;
    if (*value <= alpha) continue;
    best = is_decisive(*value) ? *value : *value + bias;
    std::rotate(candidates.begin(), candidate, candidate + 1);
  }
  return best;
}

}  // namespace

SearchResult search_with_style(const Board& board, const std::vector<Action>& candidates, const Style& style,
                               Random& random, solver::Budget& budget) {
  const BlindSpots blind = draw_blind_spots(style, random);
  std::vector<Candidate> ranked = draw_biases(board.rules(), candidates, style, random);
  const auto search = Search::of(board, budget, {style.nodes}, blind);
  const int empty = board.most_moves_left();
  SearchResult found;
  for (int depth = std::min(style.horizon, Search::kFreeDepth); depth <= style.horizon; ++depth) {
    const std::optional<int> value = promote_best(*search, ranked, depth, depth < empty);
    if (!value) break;
    found.depth = depth;
    const Estimate best = search->interpret(*value, depth);
    const bool settled = best.proved && best.plies.value_or(0) <= depth;
    if (settled && blind == BlindSpots{}) found.proved = best.proved;
    if (settled || ranked.size() == 1) break;
  }
  found.move = ranked.front().move;
  return found;
}

}  // namespace connect4::bots
