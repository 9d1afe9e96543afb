#include "bots/sight.hpp"

#include <algorithm>

#include "search.hpp"

namespace connect4 {
namespace {

/// A search that asks only whether moves win or lose within a depth, so no guess affects its answers.
class Sight {
 public:
  Sight(const Board& board, int max_depth, const Limits& limits)
      : legal_(board.legal_moves()),
        max_depth_(std::clamp(max_depth, 0, std::min(board.most_moves_left(), bots::kFarthest))),
        budget_(limits, board),
        search_(bots::Search::of(board, budget_,
                                 {.nodes = UINT64_MAX, .expected = 16U << std::min(max_depth_, 20)})) {}

  int max_depth() const { return max_depth_; }
  bool gave_up() const { return gave_up_; }

  std::vector<Action> plausible(int depth) {
    const int win = search_->win_in(depth);
    for (const int target : {win, 1 - win}) {
      std::vector<Action> columns;
      for (const Action move : legal_) {
        const std::optional<int> value = search_->value(move, depth, target - 1, target);
        gave_up_ = gave_up_ || !value;
        if (value && *value >= target) columns.push_back(move);
      }
      if (!columns.empty()) return columns;
    }
    return legal_;
  }

 private:
  std::vector<Action> legal_;
  int max_depth_;
  solver::Budget budget_;
  std::unique_ptr<bots::Search> search_;
  bool gave_up_ = false;
};

/// The least depth at which no column is plausible that `is_wrong`.
template <class Predicate>
std::optional<int> depth_to_exclude(const Board& board, int max_depth, const Limits& limits,
                                    Predicate is_wrong) {
  Sight sight(board, max_depth, limits);
  for (int depth = 1; depth <= sight.max_depth(); ++depth) {
    const std::vector<Action> columns = sight.plausible(depth);
    if (sight.gave_up()) break;
    if (std::none_of(columns.begin(), columns.end(), is_wrong)) return depth;
  }
  return std::nullopt;
}

void require_playable(Board board, Action move) { board.play(move); }

}  // namespace

std::vector<Action> plausible_moves(const Board& board, int depth) {
  const Limits none;
  Sight sight(board, depth, none);
  return depth > 0 ? sight.plausible(sight.max_depth()) : board.legal_moves();
}

std::optional<int> depth_to_find(const Board& board, std::span<const Action> right, int max_depth,
                                 const Limits& limits) {
  for (const Action move : right) require_playable(board, move);
  return depth_to_exclude(board, max_depth, limits, [right](Action action) {
    return std::find(right.begin(), right.end(), action) == right.end();
  });
}

std::optional<int> depth_to_reject(const Board& board, Action move, int max_depth, const Limits& limits) {
  require_playable(board, move);
  return depth_to_exclude(board, max_depth, limits, [move](Action other) { return other == move; });
}

}  // namespace connect4
