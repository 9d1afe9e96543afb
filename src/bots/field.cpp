#include "field.hpp"

#include "connect4/random.hpp"

namespace connect4::bots {
namespace {

constexpr int kCountBits = 4;
constexpr int kSumShift = 2 * kCountBits;
constexpr std::uint32_t kCounts = (1U << kSumShift) - 1;

constexpr int kThreatWorth = 20;
constexpr int kStackedThreatsWorth = 150;
constexpr int kZugzwangWorth = 120;

constexpr auto kSquareKeys = [] {
  std::array<std::array<std::uint64_t, Field::kSquares>, 2> keys{};
  Random random(4);
  for (auto& player : keys) {
    for (std::uint64_t& key : player) key = random.next();
  }
  return keys;
}();

constexpr int square_of(Cell cell) { return (cell.column * Field::kSide) + cell.row; }

/// What a disc adds to each window through its square, modulo 2^32.
constexpr std::uint32_t window_step(int square, int player) {
  return (1U << (kCountBits * player)) - (static_cast<std::uint32_t>(square) << kSumShift);
}

/// The bits up to and including the lowest one that is set; all of them if none is.
constexpr std::uint32_t up_to_lowest(std::uint32_t bits) { return bits ^ (bits - 1); }

}  // namespace

Field::Field(const Board& board, const BlindSpots& blind)
    : rules_(board.rules()), states_(rules_.cells() + 1) {
  for (int discs = 1; discs < rules_.connect(); ++discs) {
    worth_[discs] = static_cast<std::int16_t>(discs * (discs + 1));
    worth_[discs << kCountBits] = static_cast<std::int16_t>(-worth_[discs]);
  }
  find_windows(blind);
  for (int column = 0; column < rules_.width(); ++column) {
    for (int row = 0; row < board.height(column); ++row) {
      place(column, board.at({column, row}) == Player::x ? 0 : 1);
    }
  }
}

void Field::find_windows(const BlindSpots& blind) {
  const int length = rules_.connect();
  std::vector<int> members;  // the squares of each window in turn
  for (const Direction direction : kDirections) {
    if (blind[static_cast<int>(direction)]) continue;
    for (int index = 0; index < rules_.cells(); ++index) {
      const Cell start{index / rules_.height(), index % rules_.height()};
      if (!rules_.contains(advance(start, direction, length - 1))) continue;
      for (int step = 0; step < length; ++step) members.push_back(square_of(advance(start, direction, step)));
    }
  }

  for (const int square : members) ++first_[square + 1];
  for (int square = 0; square < kSquares; ++square) first_[square + 1] += first_[square];
  auto next = first_;
  through_.resize(members.size());
  windows_.resize(members.size() / length);
  for (std::size_t index = 0; index < members.size(); ++index) {
    const auto window = static_cast<std::uint16_t>(index / length);
    through_[next[members[index]]++] = window;
    windows_[window] += static_cast<std::uint32_t>(members[index]) << kSumShift;
  }
}

void Field::place(int column, int player) {
  const int square = landing(column);
  const std::uint32_t step = window_step(square, player);
  const auto one_short = static_cast<std::uint32_t>(rules_.connect() - 1) << (kCountBits * player);
  State& next = states_[ply_ + 1] = state();
  int worth = next.worth;
  for (int index = first_[square], end = first_[square + 1]; index < end; ++index) {
    std::uint32_t& window = windows_[through_[index]];
    worth -= worth_[window & kCounts];
    window += step;
    worth += worth_[window & kCounts];
    if ((window & kCounts) == one_short) {
      const std::uint32_t gap = window >> kSumShift;
      next.threats[player][gap / kSide] |= 1U << (gap % kSide);
    }
  }
  next.worth = worth;
  next.hash ^= kSquareKeys[player][square];
  ++heights_[column];
  ++ply_;
}

void Field::undo(int column) {
  --ply_;
  --heights_[column];
  const int square = landing(column);
  const std::uint32_t step = window_step(square, mover());
  for (int index = first_[square], end = first_[square + 1]; index < end; ++index) {
    windows_[through_[index]] -= step;
  }
}

Field::Options Field::options() const {
  const auto& mine = state().threats[mover()];
  const auto& theirs = state().threats[1 - mover()];
  Options options;
  for (int column = 0; column < rules_.width(); ++column) {
    const int row = heights_[column];
    options.open |= static_cast<Columns>(row < rules_.height()) << column;
    options.winning |= (mine[column] >> row & 1U) << column;
    options.blocking |= (theirs[column] >> row & 1U) << column;
    options.poisoned |= (theirs[column] >> (row + 1) & 1U) << column;
  }
  return options;
}

int Field::evaluate() const {
  // When every other column has filled up, these are the rows of the last one that fall to x. On a board of
  // even height they are the odd rows of Connect Four theory.
  const std::uint32_t x_rows = (rules_.width() - 1) * rules_.height() % 2 == 0 ? 0x5555 : 0xaaaa;
  int worth = state().worth;
  int x_odd = 0;
  int o_odd = 0;
  int o_even = 0;
  for (int column = 0; column < rules_.width(); ++column) {
    // A threat that can be played at once will be blocked, so only those higher up count.
    const std::uint32_t above = ~1U << heights_[column];
    const std::uint32_t x_all = state().threats[0][column] & above;
    const std::uint32_t o_all = state().threats[1][column] & above;
    if ((x_all | o_all) == 0) continue;
    // A threat is worthless right above one of the opponent's, or anywhere above one that the opponent will
    // get.
    const std::uint32_t x = x_all & ~(o_all << 1) & up_to_lowest(o_all & ~x_rows);
    const std::uint32_t o = o_all & ~(x_all << 1) & up_to_lowest(x_all & x_rows);
    worth += kThreatWorth * (static_cast<int>(x != 0) - static_cast<int>(o != 0));
    worth +=
        kStackedThreatsWorth * (static_cast<int>((x & x >> 1) != 0) - static_cast<int>((o & o >> 1) != 0));
    x_odd += static_cast<int>((x & x_rows) != 0);
    o_odd += static_cast<int>((o & x_rows & ~x) != 0);
    o_even += static_cast<int>((o & ~x_rows) != 0);
  }
  // Who runs out of harmless moves first: odd threats cancel each other, and one of x's outranks an even one.
  if (x_odd > o_odd) {
    worth += kZugzwangWorth;
  } else if (o_even > 0 || o_odd >= x_odd + 2) {
    worth -= kZugzwangWorth;
  }
  return mover() == 0 ? worth : -worth;
}

}  // namespace connect4::bots
