#include "perfect.hpp"

#include <algorithm>

#include "bots/sight.hpp"
#include "styled_search.hpp"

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

/// Those of `moves` that score `target` or more. If the oracle gives up before it has found one, those that
/// it has not ruled out.
std::vector<Action> moves_reaching(const Board& board, const std::vector<Action>& moves, int target,
                                   Oracle& oracle) {
  std::vector<Action> proved;
  std::vector<Action> unknown;
  for (const Action move : moves) {
    if (oracle.reaches(board, move, target) == true) {
      proved.push_back(move);
    } else if (oracle.gave_up()) {
      unknown.push_back(move);
    }
  }
  return proved.empty() ? unknown : proved;
}

/// The score of a legal move for the side that makes it; a lower bound once the oracle gives up.
int least_score(const Board& board, Action move, Oracle& oracle) {
  const Board next = board.after(move);
  if (next.is_over()) return final_score(next);
  const std::optional<Answer> reply = oracle.analyse(next, {});
  return reply ? -reply->score.upper() : -win_score(board.rules(), next.discs());
}

/// The first of the top-scoring moves, provided that it scores `target` or more.
std::optional<Action> top_move(const Board& board, const std::vector<Action>& moves, int target,
                               Oracle& oracle) {
  std::optional<Action> top;
  for (const Action move : moves) {
    if (oracle.reaches(board, move, target) != true) continue;
    top = move;
    target = least_score(board, move, oracle) + 1;
  }
  return top;
}

/// Two points for each plausible reply that scores less than `target`, and one more if the most tempting
/// reply is among them. Stops early once the answer is sure to be below `needed`.
int trap_points(const Board& board, int target, int needed, Oracle& oracle) {
  if (board.is_over()) return 0;
  const std::vector<Action> replies = plausible_moves(board, kOpponentSight);
  Random tie_breaker(0);
  const Action tempting = search_with_style(board, replies, kOpponent, tie_breaker, oracle.budget()).move;
  int points = (2 * static_cast<int>(replies.size())) + 1;
  if (points >= needed && oracle.reaches(board, tempting, target) == true) points -= 3;
  for (const Action reply : replies) {
    if (points >= needed && reply != tempting && oracle.reaches(board, reply, target) == true) points -= 2;
  }
  return points;
}

/// One of `moves`, which all draw or all lose, that leaves the opponent the most ways to go wrong. It means
/// nothing if the oracle gives up.
Action trickiest(const Board& board, const std::vector<Action>& moves, bool lost, Oracle& oracle,
                 Random& random) {
  if (moves.size() == 1) return moves.front();
  std::vector<Action> best;
  int most = 0;
  for (const Action move : moves) {
    const int points = trap_points(board.after(move), lost ? 1 : 0, most, oracle);
    if (oracle.gave_up()) return move;
    if (points > most) best.clear();
    most = std::max(most, points);
    if (points == most) best.push_back(move);
  }
  // Among equal traps, or with none to set, holding out gives the opponent the most turns to slip.
  if (lost && (most == 0 || board.discs() >= kVariedDiscs))
    return top_move(board, best, -board.rules().cells(), oracle).value_or(best.front());
  return random.pick(best);
}

}  // namespace

Action play_opening(const Board& board, Style style, Oracle& oracle, Random& random) {
  style.nodes /= 2;
  const std::vector<Action> legal = board.legal_moves();
  const Action first_thought = search_with_style(board, legal, style, random, oracle.budget()).move;
  if (oracle.reaches(board, first_thought, 1) == true) return first_thought;
  const std::vector<Action> wins = moves_reaching(board, legal, 1, oracle);
  return wins.empty() || oracle.gave_up()
             ? first_thought
             : search_with_style(board, wins, style, random, oracle.budget()).move;
}

Choice play_perfectly(const Board& board, const Style& style, Oracle& oracle, Random& random) {
  // A move that loses on the spot is no trap, and is never needed to keep the outcome.
  std::vector<Action> moves = plausible_moves(board, 2);
  const SearchResult glance = search_with_style(board, moves, kGlance, random, oracle.budget());
  random.shuffle(moves);
  std::iter_swap(moves.begin(), std::find(moves.begin(), moves.end(), glance.move));
  if (moves.size() == 1 || glance.proved == Outcome::win) return {.move = glance.move, .exact = true};

  if (const std::optional<Action> win = top_move(board, moves, 1, oracle)) {
    return {.move = *win, .exact = !oracle.gave_up()};
  }
  const bool cannot_win = !oracle.gave_up();
  std::vector<Action> draws = moves_reaching(board, moves, 0, oracle);
  const bool outcome_known = cannot_win && !oracle.gave_up();
  const bool lost = draws.empty();
  if (!lost) moves = std::move(draws);

  if (outcome_known) {
    const Action move = trickiest(board, moves, lost, oracle, random);
    if (!oracle.gave_up()) return {.move = move, .exact = true};
  }

  const SearchResult found = search_with_style(board, moves, style, random, oracle.budget());
  const bool glance_is_better = found.depth < glance.depth && moves.front() == glance.move;
  if (glance_is_better) return {.move = glance.move, .exact = outcome_known || glance.proved};
  return {.move = found.move, .exact = outcome_known || found.proved};
}

Choice play_variant_perfectly(const Board& board, const Style& usual, Oracle& oracle, Random& random) {
  // A node of this search takes several times as long.
  Style style = usual;
  style.nodes /= 4;
  std::vector<Action> moves = board.legal_moves();
  const SearchResult glance = search_with_style(board, moves, kGlance, random, oracle.budget());
  if (moves.size() == 1 || glance.proved) return {.move = glance.move, .exact = true};

  Query query;
  query.all_columns = true;
  const std::optional<Answer> answer = oracle.analyse(board, query);
  if (!answer) return {.move = search_with_style(board, moves, style, random, oracle.budget()).move};
  // What is proved comes before any guess: the surest win or draw, or the longest loss. Where a loss has no
  // known length, the search looks for the most chances.
  const Score& score = answer->score;
  const bool is_decided = score.lower() >= 0 || score.is_exact();
  std::erase_if(moves, [&](Action move) {
    const Score& own = answer->columns[move].value();
    return is_decided ? own.lower() < score.lower() : own.upper() < 0 && score.upper() >= 0;
  });
  const Style& effort = is_decided ? kGlance : style;
  return {.move = search_with_style(board, moves, effort, random, oracle.budget()).move,
          .exact = score.is_exact() || score.upper() < 0};
}

}  // namespace connect4::bots
