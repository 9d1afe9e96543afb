#include "formats/arrangement.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <set>
#include <string>

#include "phrases.hpp"

namespace connect4 {
namespace {

constexpr Phrase<arg::Column, long long> kFloating{
    "floating_disc", "the disc in column {0}, row {1} from the bottom, is floating"};
constexpr Phrase<Player, long long, Player, long long> kDiscCounts{
    "disc_counts",
    "{0} has {1} {1:disc|discs} and {2} has {3}, but {0} must have as many as {2} or one more"};
constexpr Phrase<> kTwoWinners{"two_winners", "both players have a winning line"};
constexpr Phrase<Player> kMovedAfterWin{"moved_after_win", "{0} has moved after the game was won"};
constexpr Phrase<> kUnreachable{"unreachable_board", "no order of play reaches this board"};
constexpr Phrase<> kNeedsMoves{
    "board_needs_moves",
    "a PopOut board does not tell whose turn it is, or what has repeated; give its moves instead"};
constexpr Phrase<> kWrongStart{"wrong_start", "the outer columns are not as they start in Five-in-a-Row"};

/// Far more than the standard board can need: it has 7^7 ways to cut its columns short, half of them out of
/// turn.
constexpr std::size_t kMostDeadEnds = 500'000;

/// Takes discs off the tops of the columns, the players in turn, to find the moves in reverse.
class Stacks {
 public:
  Stacks(const Rules& rules, const std::vector<Board::Disc>& cells) : rules_(rules) {
    for (int column = 0; column < rules.width(); ++column) {
      for (int row = 0; row < rules.height(); ++row) {
        const Board::Disc disc = cells[((rules.height() - 1 - row) * rules.width()) + column];
        if (!disc) continue;
        if (row != heights_[column]) throw InvalidInput(kFloating({column}, row + 1));
        if (disc == Player::x) x_rows_[column] |= 1U << row;
        ++heights_[column];
        ++counts_[static_cast<int>(*disc)];
      }
    }
    if (rules.starting_discs() > 0) fix_starting_columns();
  }

  int count(Player player) const { return counts_[static_cast<int>(player)]; }

  bool has_line(Player player) const {
    CellSet discs;
    for (int column = 0; column < rules_.width(); ++column) {
      discs.set_column(column, (player == Player::x ? x_rows_[column] : ~x_rows_[column]) &
                                   ((1U << heights_[column]) - 1));
    }
    return LineTable::of(rules_).has_line(discs);
  }

  /// Fills `moves[0]` to `moves[discs - 1]`. With `won`, the first disc taken off must undo every line.
  bool unstack(int discs, bool won, std::vector<Action>& moves) {
    if (discs == 0) return true;
    if (!dead_ends_.empty() && dead_ends_.count(shape()) != 0) return false;
    const Player player = discs % 2 != 0 ? Player::x : Player::o;
    for (std::uint32_t untried = columns_topped_by(player); untried != 0;) {
      const int column = tallest(untried);
      untried &= ~(1U << column);
      --heights_[column];
      const bool found = !(won && has_line(player)) && unstack(discs - 1, false, moves);
      ++heights_[column];
      if (found) {
        moves[discs - 1] = column;
        return true;
      }
    }
    if (dead_ends_.size() == kMostDeadEnds) throw InvalidInput(formats::kOrderNotFound());
    dead_ends_.insert(shape());
    return false;
  }

 private:
  using Shape = std::array<std::uint32_t, Rules::kMaxSide>;

  void fix_starting_columns() {
    const Board start(rules_);
    for (int column = 0; column < rules_.width(); ++column) {
      if (start.height(column) == 0) continue;
      if (heights_[column] != start.height(column) ||
          x_rows_[column] != start.cells_of(Player::x).column(column))
        throw InvalidInput(kWrongStart());
      fixed_ |= 1U << column;
    }
  }

  /// What is left of each column, sorted: once no line is left, their order does not matter.
  Shape shape() const {
    Shape shape{};
    for (int column = 0; column < rules_.width(); ++column) {
      const std::uint32_t top = 1U << heights_[column];
      shape[column] = top | (x_rows_[column] & (top - 1));
    }
    std::sort(shape.begin(), shape.end());
    return shape;
  }

  /// A bit for each such column.
  std::uint32_t columns_topped_by(Player player) const {
    std::uint32_t columns = 0;
    for (int column = 0; column < rules_.width(); ++column) {
      const std::uint32_t own = player == Player::x ? x_rows_[column] : ~x_rows_[column];
      columns |= ((own << 1) >> heights_[column] & 1) << column;
    }
    return columns & ~fixed_;
  }

  /// Dead ends come from being left with too few columns, so the tallest go first.
  int tallest(std::uint32_t columns) const {
    int best = std::countr_zero(columns);
    for (; columns != 0; columns &= columns - 1) {
      const int column = std::countr_zero(columns);
      if (heights_[column] > heights_[best]) best = column;
    }
    return best;
  }

  Rules rules_;
  std::array<std::uint32_t, Rules::kMaxSide> x_rows_{};
  std::array<int, Rules::kMaxSide> heights_{};
  std::array<int, 2> counts_{};
  /// A bit for each column that starts full.
  std::uint32_t fixed_ = 0;
  std::set<Shape> dead_ends_;
};

}  // namespace

Position position_from_cells(const Rules& rules, const std::vector<Board::Disc>& cells) {
  if (cells.size() != static_cast<std::size_t>(rules.cells())) {
    throw InvalidInput(formats::kCellCount(to_string(rules), rules.cells(), std::ssize(cells)));
  }
  if (rules.has_pops()) throw InvalidInput(kNeedsMoves());
  Stacks stacks(rules, cells);
  const int x = stacks.count(Player::x);
  const int o = stacks.count(Player::o);
  if (x != o && x != o + 1) throw InvalidInput(kDiscCounts(Player::x, x, Player::o, o));
  const Player last = x > o ? Player::x : Player::o;
  const bool won = stacks.has_line(last);
  if (stacks.has_line(opponent(last))) throw InvalidInput(won ? kTwoWinners() : kMovedAfterWin(last));

  std::vector<Action> moves(x + o - rules.starting_discs());
  if (!stacks.unstack(static_cast<int>(moves.size()), won, moves)) throw InvalidInput(kUnreachable());
  return {Board(rules, moves), moves};
}

}  // namespace connect4
