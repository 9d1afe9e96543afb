#pragma once

#include <vector>

#include "plan/lead_up.hpp"
#include "plan/phrases.hpp"

// A route in a teacher's words.
namespace connect4::coach {

/// Plays the route out, picks the threats that decide, and words it. Throws InvalidInput unless it wins.
Plan tell(const Board& board, Player winner, const Route& route);

/// "odd threat at d3"
Message named_threat(Cell cell);
/// That, or "threats at c1 and g1".
Message named_threats(const Plan& plan);
std::vector<std::pair<Cell, Cell>> couples_in(const std::vector<PlanReply>& replies);
/// "x always answers on top, except that a1 and b2 answer each other"
Message rule_in_words(Player side, const std::vector<PlanReply>& replies);
/// A sentence: "After the lead-up (x 4, o 3, x 5), CLAUSE."
Message after_lead_up(const Board& board, const std::vector<Action>& lead_up, Message clause);

}  // namespace connect4::coach
