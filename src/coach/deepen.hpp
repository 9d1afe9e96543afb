#pragma once

#include <optional>
#include <vector>

#include "assessment.hpp"
#include "connect4/plan.hpp"

// Adds what takes a search of its own to a reason from explain.hpp: the plan that a move leads to, or how a
// draw is held. Each leaves the reason as it is where that says all, or where the search is cut short.
namespace connect4::coach {

/// For a move that is proved to worsen the outcome. Returns the plan for the position after it, if that is
/// lost.
std::optional<Plan> deepen_error(Oracle& oracle, const Assessment& position, Action move,
                                 const std::vector<Action>& punishment, Reason& reason);
/// The same without a word about the better move.
std::optional<Plan> deepen_refutation(Oracle& oracle, const Assessment& position, Action action,
                                      const std::vector<Action>& punishment, Reason& reason);
/// For a move that keeps the outcome.
std::optional<Plan> deepen_sound_move(Oracle& oracle, const Assessment& position, Action action,
                                      Reason& reason);

}  // namespace connect4::coach
