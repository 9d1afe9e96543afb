#include "perfect.hpp"

#include <algorithm>

#include "connect4/sight.hpp"
#include "instinct.hpp"

namespace connect4::bots {
namespace {

/// A first look, which finds short wins and the move to ask the solver about first.
constexpr Style kGlance{.horizon = 12, .nodes = 5'000, .noise = 20};
/// An opponent is trusted to see this far, so a mistake that shows within it is no trap.
constexpr int kOpponentSight = 4;

/// Those of `columns` that score `target` or more. If the oracle gives up before it has found one, those that
/// it has not ruled out.
std::vector<int> columns_reaching(const Board& board, const std::vector<int>& columns, int target,
                                  Oracle& oracle) {
  std::vector<int> proved;
  std::vector<int> unknown;
  for (const int column : columns) {
    if (oracle.reaches(board, column, target)) {
      proved.push_back(column);
    } else if (oracle.gave_up()) {
      unknown.push_back(column);
    }
  }
  return proved.empty() ? unknown : proved;
}

/// The first of the top-scoring columns, provided that it scores `target` or more.
std::optional<int> top_column(const Board& board, const std::vector<int>& columns, int target,
                              Oracle& oracle) {
  std::optional<int> top;
  for (const int column : columns) {
    if (!oracle.reaches(board, column, target)) continue;
    top = column;
    target = oracle.score(board, column) + 1;
  }
  return top;
}

/// How many of the opponent's plausible replies score less than `target`. Stops counting once the answer is
/// sure to be below `needed`.
int ways_to_go_wrong(const Board& board, int target, int needed, Oracle& oracle) {
  if (board.is_over()) return 0;
  const std::vector<int> replies = plausible_columns(board, kOpponentSight);
  auto ways = static_cast<int>(replies.size());
  for (const int reply : replies) {
    if (ways < needed) break;
    if (oracle.reaches(board, reply, target)) --ways;
  }
  return ways;
}

/// Those of `columns` that leave the opponent the most ways to fall short of `target`.
std::vector<int> trickiest(const Board& board, const std::vector<int>& columns, int target, Oracle& oracle) {
  if (columns.size() == 1) return columns;
  std::vector<int> best;
  int most = 0;
  for (const int column : columns) {
    const int ways = ways_to_go_wrong(board.after(column), target, most, oracle);
    if (oracle.gave_up()) return columns;
    if (ways > most) best.clear();
    most = std::max(most, ways);
    if (ways == most) best.push_back(column);
  }
  return best;
}

}  // namespace

std::vector<int> outcome_keepers(const Board& board, Oracle& oracle) {
  std::vector<int> legal = board.legal_columns();
  for (const int target : {1, 0}) {
    std::vector<int> keepers = columns_reaching(board, legal, target, oracle);
    if (!keepers.empty()) return keepers;
  }
  return legal;
}

Choice play_perfectly(const Board& board, const Style& style, Oracle& oracle, Random& random, Meter& meter) {
  // A move that loses on the spot is no trap, and is never needed to keep the outcome.
  std::vector<int> columns = plausible_columns(board, 2);
  const Hunch glance = follow_instinct(board, columns, kGlance, random, meter);
  random.shuffle(columns);
  std::iter_swap(columns.begin(), std::find(columns.begin(), columns.end(), glance.column));
  if (columns.size() == 1 || glance.proved == Outcome::win) return {.column = glance.column, .exact = true};

  if (const std::optional<int> win = top_column(board, columns, 1, oracle)) {
    return {.column = *win, .exact = !oracle.gave_up()};
  }
  const bool cannot_win = !oracle.gave_up();
  std::vector<int> draws = columns_reaching(board, columns, 0, oracle);
  const bool outcome_known = cannot_win && !oracle.gave_up();
  const bool lost = draws.empty();
  if (!lost) columns = std::move(draws);

  if (outcome_known) {
    columns = trickiest(board, columns, lost ? 1 : 0, oracle);
    // Among equal traps in a lost game, holding out longest gives the opponent the most turns to slip.
    const int longest =
        lost && columns.size() > 1
            ? top_column(board, columns, -board.rules().cells(), oracle).value_or(columns.front())
            : columns.front();
    if (!oracle.gave_up()) return {.column = longest, .exact = true};
  }

  const Hunch hunch = follow_instinct(board, columns, style, random, meter);
  const bool glance_is_better = hunch.depth < glance.depth && columns.front() == glance.column;
  if (glance_is_better) return {.column = glance.column, .exact = outcome_known || glance.proved};
  return {.column = hunch.column, .exact = outcome_known || hunch.proved};
}

}  // namespace connect4::bots
