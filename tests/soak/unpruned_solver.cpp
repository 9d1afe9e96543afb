#include "soak/unpruned_solver.hpp"

#include <algorithm>
#include <utility>

namespace connect4::testing {

UnprunedSolver::UnprunedSolver(const Rules& rules, int table_bits)
    : rules_(rules),
      centre_first_(Board(rules).moves_from_centre()),
      table_(std::size_t{1} << table_bits),
      table_bits_(table_bits) {
  for (int column = 0; column < rules.width(); ++column) {
    const Cells lowest = Cells{1} << (column * (rules.height() + 1));
    bottom_ |= lowest;
    board_ |= columns_[column] = (lowest << rules.height()) - lowest;
  }
}

UnprunedSolver::Cells UnprunedSolver::completing(Cells discs) const {
  const int others = rules_.connect() - 1;
  Cells cells = 0;
  for (const int step : {1, rules_.height(), rules_.height() + 1, rules_.height() + 2}) {
    // By count: the cells that have that many of the discs right behind them, or right ahead.
    std::array<Cells, Rules::kMaxConnect> behind;
    Cells ahead = behind[0] = board_;
    for (int count = 1; count <= others; ++count) behind[count] = (behind[count - 1] & discs) << step;
    for (int count = 0; count <= others; ++count, ahead = (ahead & discs) >> step) {
      cells |= ahead & behind[others - count];
    }
  }
  return cells & board_;
}

int UnprunedSolver::test(Cells mine, Cells all, int discs, int target) {
  if (discs == rules_.cells() || --budget_ < 0) return 0;
  const Cells playable = (all + bottom_) & board_;
  if ((completing(mine) & playable) != 0) return (rules_.cells() + 1 - discs) / 2;

  const Cells key = mine + all;
  const auto hash =
      (static_cast<std::uint64_t>(key) ^ static_cast<std::uint64_t>(key >> 61)) * 0x9e3779b97f4a7c15;
  Entry& slot = table_[hash >> (64 - table_bits_)];
  Entry entry = slot.key == key ? slot : Entry{key};
  if (entry.lower >= target) return entry.lower;
  if (entry.upper < target) return entry.upper;

  // Only the order: the last best move, blocks, moves that are not under a threat, and then all the rest.
  const Cells threats = completing(mine ^ all);
  const Cells remembered = entry.best_column < 0 ? 0 : columns_[entry.best_column];
  Cells untried = playable;
  int best = -100;
  for (const Cells preferred : {remembered, threats, ~(threats >> 1), board_}) {
    for (const auto [kind, column] : centre_first_) {
      const Cells move = untried & preferred & columns_[column];
      if (move == 0 || best >= target) continue;
      untried ^= move;
      const int score = -test(mine ^ all, all | move, discs + 1, 1 - target);
      if (score > best) entry.best_column = static_cast<std::int8_t>(column);
      best = std::max(best, score);
    }
  }
  (best >= target ? entry.lower : entry.upper) = static_cast<std::int8_t>(best);
  if (budget_ >= 0) slot = entry;
  return best;
}

std::optional<int> UnprunedSolver::score(const Board& board, std::int64_t& budget) {
  Cells mine = 0;
  Cells all = 0;
  for (int column = 0; column < rules_.width(); ++column) {
    for (int row = 0; row < board.height(column); ++row) {
      const Cells cell = Cells{1} << ((column * (rules_.height() + 1)) + row);
      all |= cell;
      if (board.at({column, row}) == board.to_move()) mine |= cell;
    }
  }
  budget_ = budget;
  int lower = -100;
  int upper = 100;
  while (lower < upper && budget_ >= 0) {
    const int target = std::clamp(1, lower + 1, upper);
    const int bound = test(mine, all, board.discs(), target);
    (bound >= target ? lower : upper) = bound;
  }
  budget = budget_;
  return budget >= 0 ? std::optional(lower) : std::nullopt;
}

}  // namespace connect4::testing
