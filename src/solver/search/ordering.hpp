#pragma once

// Which move to try first. Nothing here can change a score.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "../table_space.hpp"
#include "../weights.hpp"
#include "network.hpp"

namespace connect4::solver::CONNECT4_PATH {

/// `Weights` for one role, laid out for the search.
struct alignas(sizeof(Words)) RoleWeights {
  /// A weight in the low 16 bits of each word.
  std::array<std::uint64_t, Features::kOddColumn> lines{};
  std::array<std::int16_t, kMaxCells> cells{};
  int on_last_move = 0;
  int history = 0;
};
static_assert(kLoadsAs<RoleWeights, sizeof(Words)>);

template <class Set>
std::array<RoleWeights, kRoles> arrange(const Weights& weights, const Geometry<Set>& geometry) {
  std::array<RoleWeights, kRoles> roles{};
  for (std::size_t role = 0; role < roles.size(); ++role) {
    const auto& row = weights[role];
    for (int feature = 0; feature < Features::kGroups * Features::kKinds; ++feature) {
      roles[role].lines[feature] = static_cast<std::uint16_t>(row[feature]);
    }
    for (int column = 0; column < geometry.width; ++column) {
      for (int room = 1; room <= geometry.height; ++room) {
        roles[role].cells[geometry.cell_at(column, geometry.height - room)] = static_cast<std::int16_t>(
            (room % 2 * row[Features::kOddColumn]) + (room * row[Features::kRoom]) +
            (std::min(column, geometry.width - 1 - column) * row[Features::kCentre]) +
            (room == 1 ? row[Features::kLastCell] : 0));
      }
    }
    roles[role].on_last_move = row[Features::kOnLastMove];
    roles[role].history = row[Features::kHistory];
  }
  return roles;
}

/// For each side and cell, how well a move there has done of late, from -kFull to kFull.
class History {
 public:
  static constexpr int kBits = 10;
  static constexpr int kFull = 1 << kBits;

  explicit History(HistoryValues& values) : values_(values) {}

  CONNECT4_INLINE int of(int empty, int cell) const { return values_[empty & 1][cell]; }

  template <class Set>
  CONNECT4_INLINE void record(int empty, const Surface<Set>& surface, int succeeded, Columns failed) {
    move_towards(values_[empty & 1][surface.cell(succeeded)], kFull);
    for (const int column : each(failed)) move_towards(values_[empty & 1][surface.cell(column)], -kFull);
  }

 private:
  CONNECT4_INLINE static void move_towards(std::int16_t& value, int goal) {
    value = static_cast<std::int16_t>(value + ((goal - value) >> 4));
  }

  HistoryValues& values_;
};

/// Adds to `ranks[column]`, for each of `moves`, the weighted count of the lines that the move affects.
template <class Set>
CONNECT4_INLINE void rank_by_lines(const Position<Set>& position, const Surface<Set>& surface,
                                   const Survey<Set>& survey, const RoleWeights& weights, Columns moves,
                                   std::array<int, Rules::kMaxSide>& ranks) {
  const Set& mine = position.mine;
  const Set& theirs = position.theirs;
  const Set two = position.two_short();
  const Set three = position.three_short();
  const std::array<Set, Features::kGroups> groups{
      mine & two, mine & three, mine,  theirs & two, theirs & three, theirs, mine & position.one_short(),
      mine & two, theirs & two, theirs};

  constexpr int kVectors = Features::kOddColumn / kWordsPerVector;
  constexpr int kVectorsThrough = Features::kGroupsThrough * Features::kKinds / kWordsPerVector;
  for (int word = 0; word < surface.geometry().main_words(); ++word) {
    // Any line; one whose other cells are all even; one with no even cell; one with a playable cell.
    const std::uint64_t all = ~std::uint64_t{0};
    const std::array kinds_through{all, ~(survey.once.odd | survey.twice.next).word(word),
                                   ~survey.once.even.word(word), survey.twice.next.word(word)};
    const std::array kinds_above{all, ~(survey.once.odd | survey.once.next).word(word),
                                 ~survey.once.even.word(word), survey.once.next.word(word)};
    Words counted[kVectors];  // NOLINT(*-avoid-c-arrays): std::array would lose their attributes
#pragma GCC unroll 20
    for (int index = 0; index < kVectors; ++index) {
      const int first = index * kWordsPerVector;
      const auto& kinds = index < kVectorsThrough ? kinds_through : kinds_above;
      counted[index] =
          words_of([&](int lane) { return kinds[(first + lane) % Features::kKinds]; }) &
          words_of([&](int lane) { return groups[(first + lane) / Features::kKinds].word(word); });
    }
    for (const int column : each(moves)) {
      const Reach<Set>& reach = surface.reach(column);
      const Words through = Words{} + reach.next.word(word);
      const Words above = Words{} + reach.second.word(word);
      Shorts sum{};
#pragma GCC unroll 20
      for (int index = 0; index < kVectors; ++index) {
        sum += Shorts(count_bits(counted[index] & (index < kVectorsThrough ? through : above))) *
               reinterpret_cast<const Shorts*>(weights.lines.data())[index];
      }
      ranks[column] += static_cast<std::int16_t>(fold(Words(sum), SumOfShorts()));
    }
  }
}

/// What the way to a position suggests about it.
struct Hints {
  int last_column;
  bool hopeful;  ///< the side to move is expected to reach its target
};

/// The order in which to try a position's moves.
class Ranking {
 public:
  template <class Set>
  CONNECT4_INLINE Ranking(const Position<Set>& position, const Surface<Set>& surface,
                          const Survey<Set>& survey, const std::array<RoleWeights, kRoles>& roles,
                          const History& history, Columns moves, int target, Hints hints) {
    const RoleWeights& weights = roles[(target > 0 ? 2 : 0) + (position.empty % 2)];
    for (const int column : each(moves)) {
      const int cell = surface.cell(column);
      ranks_[column] = weights.cells[cell] + (column == hints.last_column ? weights.on_last_move : 0) +
                       (weights.history * history.of(position.empty, cell) >> History::kBits);
    }
    // Late in the game, where every move will probably have to be tried, a careful order does not pay.
    if (several(moves) && (hints.hopeful || position.empty > kLate)) {
      rank_by_lines(position, surface, survey, weights, moves, ranks_);
    }
  }

  /// Whether so much search hangs on the first move that the network repays its time.
  CONNECT4_INLINE static bool deserves_network(int empty, Hints hints) {
    return empty >= (hints.hopeful ? kNetworkHopeful : kNetworkAlways);
  }

  template <class Set>
  __attribute__((noinline)) void consult_network(const NetworkWeights& weights,
                                                 const LineFeatures<Set>& features,
                                                 const Position<Set>& position, const Surface<Set>& surface,
                                                 Columns moves, int target) {
    const Network network(weights, features, position, surface, target);
    for (const int column : each(moves))
      ranks_[column] += network.merit(column) * kRanksPerMerit >> Network::kMeritBits;
  }

  CONNECT4_INLINE int of(int column) const { return ranks_[column]; }

  /// `moves` must be some of those that were ranked.
  CONNECT4_INLINE int best(Columns moves) const {
    int top = std::numeric_limits<int>::min();
    for (const int column : each(moves)) top = std::max(top, (ranks_[column] * Rules::kMaxSide) + column);
    return top & (Rules::kMaxSide - 1);
  }

 private:
  /// Numbers of empty cells.
  static constexpr int kLate = 16;
  static constexpr int kNetworkHopeful = 20;
  static constexpr int kNetworkAlways = 24;
  /// Less than the network was trained with. The plain ranks choose alike in like positions, which then share
  /// their proofs, and the network knows nothing of that.
  static constexpr int kRanksPerMerit = 60;

  std::array<int, Rules::kMaxSide> ranks_;
};

}  // namespace connect4::solver::CONNECT4_PATH
