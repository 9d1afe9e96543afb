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
  std::vector<int> worths(const Board& board, std::uint64_t nodes) {
    Query query;
    query.all_columns = true;
    query.precision = Precision::outcome;
    const std::optional<Answer> answer = asks_solver_ ? oracle_.analyse(board, query) : std::nullopt;
    std::vector<int> result(move_slots(board.rules()), -kProvedWorth);
    Estimates guesses;
    for (const int move : board.legal_moves()) {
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
    std::vector<int> result = discs == 1 ? worths(board, nodes) : std::vector<int>(width);
    result.resize(width);
    for (int column = 0; column < width; ++column) {
      if (!board.can_drop(column)) {
        result[column] = 2 * kProvedWorth;
      } else if (discs > 1) {
        const std::vector<int> later = imbalances(board.after(column), discs - 1, nodes / width);
        result[column] = *std::min_element(later.begin(), later.end());
      }
      result[column] = std::abs(result[column]);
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
    const std::vector<int> worths = opener.worths(board, kEstimateNodes);
    const bool mover_is_behind = *std::max_element(worths.begin(), worths.end()) < 0;
    choice.column = Action::take(mover_is_behind ? opponent(board.to_move()) : board.to_move()).number();
  } else {
    const std::vector<int> imbalances =
        opener.imbalances(board, opening.discs() - board.moves_played(), kEstimateNodes);
    const int least = *std::min_element(imbalances.begin(), imbalances.end());
    std::vector<int> fairest;
    for (int column = 0; column < board.rules().width(); ++column) {
      if (imbalances[column] == least) fairest.push_back(column);
    }
    choice.column = own.pick(fairest);
  }
  choice.exact = !opener.has_guessed();
  choice.complete = !budget.exhausted();
  choice.nodes = budget.nodes();
  return choice;
}

}  // namespace connect4
