// The levels' part in the pie and swap openings.

#include <algorithm>
#include <cstdlib>

#include "bots/estimate.hpp"
#include "connect4/bots.hpp"
#include "oracle.hpp"

namespace connect4 {
namespace {

/// For all the estimates of one choice.
constexpr std::uint64_t kEstimateNodes = 400'000;
/// Puts a proved win above every guess.
constexpr int kProvedWorth = 100'000;

class Opener {
 public:
  /// The standard game has its book. Elsewhere only `perfect` takes the time to try for a proof.
  Opener(const Board& board, Level level, Solver& solver, solver::Budget& budget)
      : budget_(budget),
        oracle_(solver, budget, board),
        asks_solver_(board.rules() == Rules() || level == Level::perfect) {}

  bool has_guessed() const { return has_guessed_; }

  /// The worth of each move to the side that makes it; 0 is level. `nodes` are for a guess.
  ByMove<int> worths(const Board& board, std::uint64_t nodes) {
    Query query;
    query.all_columns = true;
    query.precision = Precision::outcome;
    const std::optional<Answer> answer = asks_solver_ ? oracle_.analyse(board, query) : std::nullopt;
    ByMove<int> result(board.rules());
    Estimates guesses;
    for (const Action move : board.legal_moves()) {
      if (const std::optional<Outcome> outcome =
              answer ? answer->columns[move].value().outcome() : std::nullopt) {
        result[move] = kProvedWorth * static_cast<int>(*outcome);
        continue;
      }
      if (guesses.columns.empty()) {
        Limits limits = budget_.unbudgeted();
        limits.nodes = nodes;
        guesses = estimate(board, limits);
      }
      result[move] = std::clamp(guesses.columns[move].value().value, -kProvedWorth, kProvedWorth);
      has_guessed_ = true;
    }
    return result;
  }

  /// For each column, how near to level the position can be left by a drop there and `discs - 1` more.
  std::vector<int> imbalances(const Board& board, int discs, std::uint64_t nodes) {
    const int width = board.rules().width();
    const ByMove<int> now = discs == 1 ? worths(board, nodes) : ByMove<int>();
    std::vector<int> result(width, 2 * kProvedWorth);
    for (int column = 0; column < width; ++column) {
      if (!board.can_drop(column)) continue;
      if (discs == 1) {
        result[column] = std::abs(now[column].value());
      } else {
        const std::vector<int> later = imbalances(board.after(column), discs - 1, nodes / width);
        result[column] = *std::min_element(later.begin(), later.end());
      }
    }
    return result;
  }

 private:
  solver::Budget& budget_;
  bots::Oracle oracle_;
  bool asks_solver_;
  bool has_guessed_ = false;
};

}  // namespace

Choice choose_move(const Board& board, const Opening& opening, Level level, Solver& solver, Random& random,
                   const Limits& limits) {
  if (!opening.is_pending()) return choose_move(board, level, solver, random, limits);
  solver::Budget budget(limits, board);
  Random own(random.next());
  Opener opener(board, level, solver, budget);
  Choice choice;
  if (opening.awaits_side(board)) {
    const ByMove<int> worths = opener.worths(board, kEstimateNodes);
    const bool mover_is_behind = *std::max_element(worths.begin(), worths.end()) < 0;
    choice.move = Action::take(mover_is_behind ? opponent(board.to_move()) : board.to_move());
  } else {
    const std::vector<int> imbalances =
        opener.imbalances(board, opening.discs() - board.moves_played(), kEstimateNodes);
    const int least = *std::min_element(imbalances.begin(), imbalances.end());
    std::vector<int> fairest;
    for (int column = 0; column < board.rules().width(); ++column) {
      if (imbalances[column] == least) fairest.push_back(column);
    }
    choice.move = own.pick(fairest);
  }
  choice.exact = !opener.has_guessed();
  choice.complete = !budget.exhausted();
  choice.nodes = budget.nodes();
  return choice;
}

}  // namespace connect4
