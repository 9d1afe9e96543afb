#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "assessment.hpp"

namespace connect4::coach {

/// For one position's estimate: some hundredths of a second.
inline constexpr std::uint64_t kEstimateNodes = 200'000;

using OnValue = std::function<void(Action move, const Value&)>;

/// What is known so far of one unfinished position and its moves: proved bounds, which only ever narrow, and
/// a guess for what they leave open.
class Findings {
 public:
  /// Throws IllegalMove for a finished game.
  explicit Findings(const Board& board);

  /// Asks the solver about every move. `on_exact` hears of each exact score as it is found.
  void prove(Oracle& oracle, const OnValue& on_exact = {});
  /// Asks only who wins the position, likeliest move first.
  void prove_outcome(Oracle& oracle);
  /// Looks for short wins and makes the guesses, once, unless every score is exact.
  void estimate(const Limits& limits);
  /// Both of those, and the result. Empty if the request is stopped.
  std::optional<Assessment> assess(Oracle& oracle, const OnValue& on_exact = {});
  /// Shares all that is known with the position after `move`, so that the two give it one value.
  void join(Action move, Findings& next);

  /// True if every move has its exact score.
  bool is_exact() const;
  /// True if the position's score is exact, and so is the list of the moves that reach it.
  bool knows_best_moves() const;
  Assessment assessment() const;

 private:
  /// On a score, for the side to move.
  struct Bounds {
    int lower = 0;
    int upper = 0;
    /// On the scale of Estimate::value.
    int guess = 0;

    void narrow(int least, int most);
    bool is_exact() const { return lower == upper; }
    bool has_outcome() const { return outcome_of(lower) == outcome_of(upper); }
    /// The guess, as far as the bounds allow it.
    int likely() const;
  };

  Bounds& of(Action move) { return moves_[move].value(); }
  const Bounds& of(Action move) const { return moves_[move].value(); }
  /// Draws what follows for the position from its moves, and for the moves from the position.
  void settle();
  Value value_of(const Bounds& bounds) const;

  Board board_;
  std::vector<Action> legal_;
  Bounds position_;
  ByMove<Bounds> moves_;
  bool has_guesses_ = false;
};

}  // namespace connect4::coach
