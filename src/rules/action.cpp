#include "connect4/action.hpp"

#include <numeric>

#include "phrases.hpp"

namespace connect4 {

std::vector<Action> all_moves(const Rules& rules) {
  std::vector<Action> moves(rules.width());
  std::iota(moves.begin(), moves.end(), 0);
  if (!rules.has_pops()) return moves;
  for (int column = 0; column < rules.width(); ++column) moves.push_back(Action::pop(column));
  moves.push_back(Action::draw());
  return moves;
}

std::string move_word(Action action, int first_column) {
  if (action.takes_side()) return action == Action::take(Player::x) ? "x" : "o";
  if (action == Action::draw()) return "draw";
  return (action.is_drop() ? "" : "p") + std::to_string(action.column + first_column);
}

Message deed_of(Action action) {
  if (action.takes_side()) return kTookSide(action == Action::take(Player::x) ? Player::x : Player::o);
  if (action == Action::draw()) return kTookDraw();
  return (action.is_drop() ? kPlayed : kPopped)({action.column});
}

}  // namespace connect4
