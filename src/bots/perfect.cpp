#include "perfect.hpp"

#include <algorithm>

#include "connect4/sight.hpp"
#include "instinct.hpp"

namespace connect4::bots {
namespace {

/// A first look, which finds short wins and the move to ask the solver about first.
constexpr Style kGlance{.horizon = 12, .nodes = 5'000, .noise = 20};
/// An opponent is trusted to see this far, so a mistake that shows within it is no trap.
constexpr int kOpponentSight = 10;
/// Picks the reply that an opponent would find most tempting.
constexpr Style kOpponent{.horizon = 8, .nodes = 3'000};
/// Up to here chance picks among equal traps, so that games vary.
constexpr int kVariedDiscs = 14;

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

/// Two points for each plausible reply that scores less than `target`, and one more if the most tempting
/// reply is among them. Stops early once the answer is sure to be below `needed`.
int trap_points(const Board& board, int target, int needed, Oracle& oracle, Meter& meter) {
  if (board.is_over()) return 0;
  const std::vector<int> replies = plausible_columns(board, kOpponentSight);
  Random tie_breaker(0);
  const int tempting = follow_instinct(board, replies, kOpponent, tie_breaker, meter).column;
  int points = (2 * static_cast<int>(replies.size())) + 1;
  if (points >= needed && oracle.reaches(board, tempting, target)) points -= 3;
  for (const int reply : replies) {
    if (points >= needed && reply != tempting && oracle.reaches(board, reply, target)) points -= 2;
  }
  return points;
}

/// One of `columns`, which all draw or all lose, that leaves the opponent the most ways to go wrong. It means
/// nothing if the oracle gives up.
int trickiest(const Board& board, const std::vector<int>& columns, bool lost, Oracle& oracle, Random& random,
              Meter& meter) {
  if (columns.size() == 1) return columns.front();
  std::vector<int> best;
  int most = 0;
  for (const int column : columns) {
    const int points = trap_points(board.after(column), lost ? 1 : 0, most, oracle, meter);
    if (oracle.gave_up()) return column;
    if (points > most) best.clear();
    most = std::max(most, points);
    if (points == most) best.push_back(column);
  }
  // Among equal traps, or with none to set, holding out gives the opponent the most turns to slip.
  if (lost && (most == 0 || board.ply() >= kVariedDiscs))
    return top_column(board, best, -board.rules().cells(), oracle).value_or(best.front());
  return random.pick(best);
}

}  // namespace

int play_opening(const Board& board, Style style, Oracle& oracle, Random& random, Meter& meter) {
  style.nodes /= 2;
  const std::vector<int> legal = board.legal_moves();
  const int first_thought = follow_instinct(board, legal, style, random, meter).column;
  if (oracle.reaches(board, first_thought, 1)) return first_thought;
  const std::vector<int> wins = columns_reaching(board, legal, 1, oracle);
  return wins.empty() || oracle.gave_up() ? first_thought
                                          : follow_instinct(board, wins, style, random, meter).column;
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
    const int column = trickiest(board, columns, lost, oracle, random, meter);
    if (!oracle.gave_up()) return {.column = column, .exact = true};
  }

  const Hunch hunch = follow_instinct(board, columns, style, random, meter);
  const bool glance_is_better = hunch.depth < glance.depth && columns.front() == glance.column;
  if (glance_is_better) return {.column = glance.column, .exact = outcome_known || glance.proved};
  return {.column = hunch.column, .exact = outcome_known || hunch.proved};
}

}  // namespace connect4::bots
