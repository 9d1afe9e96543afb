#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "connect4/plan.hpp"

namespace connect4 {

/// Stepping through a plan, for every front end. Like PuzzleAttempt it never searches: the front end has
/// `rebut` answer each defence against `stop().plan`, on whichever thread suits it, and hands the answer in.
class PlanWalk {
 public:
  /// A position on the way. A step to the next is a move of the winner's, with any defence before it.
  struct Stop {
    Board board;
    /// The discs of the step that led here.
    std::vector<Cell> played;
    /// What is left of the plan. Empty once the game is won.
    std::optional<Plan> plan;
    /// How the winner answered the defence of that step.
    Message answer;
  };

  explicit PlanWalk(const Plan& plan) : stops_{{plan.board, {}, plan, {}}} {}

  const Stop& stop() const { return stops_.back(); }
  std::size_t step() const { return stops_.size() - 1; }
  /// The step at which the lead-up from here ends.
  std::size_t last_step() const { return step() + (stop().plan ? (stop().plan->lead_up.size() + 1) / 2 : 0); }
  /// The columns played since the start.
  std::vector<Action> played() const;
  bool takes_defence() const { return stop().plan && stop().board.to_move() != stop().plan->winner; }

  /// Takes steps back, or follows the lead-up as far as it goes.
  void go_to(std::size_t wanted);
  /// Plays a defence and what `rebut` gave for it. Throws Unsupported if that is nothing, or IllegalMove, and
  /// changes nothing.
  void defend(Action move, const std::optional<Rebuttal>& rebuttal);

 private:
  /// Never empty.
  std::vector<Stop> stops_;
};

}  // namespace connect4
