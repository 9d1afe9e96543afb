#pragma once

#include <optional>
#include <vector>

#include "plan/rule.hpp"
#include "proving.hpp"

namespace connect4::coach {

/// A plan without its words.
struct Route {
  std::vector<Action> lead_up;
  std::vector<PlanReply> replies;
};

/// Looks for the shortest way to a rule in a position that `winner` wins. A forcing line that starts at once
/// comes first, as a person would look for that first, and needs no solver. The plan depends on the board and
/// the effort alone. Empty if cut short.
std::optional<Plan> find_plan(Oracle& oracle, const Board& board, Player winner,
                              Effort effort = Effort::full);

}  // namespace connect4::coach
