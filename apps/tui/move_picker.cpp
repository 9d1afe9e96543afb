#include "tui/move_picker.hpp"

#include <utility>

namespace connect4::cli::screen {

void MovePicker::follow(const Board& board, const Opening& opening, bool is_own_turn) {
  is_own_turn_ = is_own_turn;
  awaits_side_ = is_own_turn && opening.awaits_side(board);
  may_pop_ = rules_.has_pops() && !opening.is_pending();
  may_draw_ = is_own_turn && board.can_play(Action::draw());
  is_popping_ = is_popping_ && is_own_turn;
}

bool MovePicker::claims(Key key) const {
  return (awaits_side_ && (key == 'x' || key == 'o')) || (may_draw_ && key == 'd') ||
         (is_popping_ && key == kEscape);
}

std::optional<Action> MovePicker::press(Key key) {
  if (claims(key) && key != kEscape)
    return key == 'd' ? Action::draw() : Action::take(key == 'x' ? Player::x : Player::o);
  if (key == 'p' || key == kEscape) is_popping_ = key == 'p' && may_pop_ && is_own_turn_ && !is_popping_;
  const std::optional<int> column = columns_.press(key);
  if (!column) return std::nullopt;
  return std::exchange(is_popping_, false) ? Action::pop(*column) : Action::drop(*column);
}

void MovePicker::aim_at(Action action) {
  if (action == Action::draw()) return;
  columns_.move_to(action.column);
  is_popping_ = action.kind == Action::Kind::pop;
}

void MovePicker::mark(BoardPicture& picture) const {
  if (!is_own_turn_ || awaits_side_) return;
  picture.cursor = columns_.cursor();
  picture.is_popping = is_popping_;
}

std::string MovePicker::prompt() const {
  if (awaits_side_) return "Second player: choose a side. o moves next.";
  if (is_popping_) return "Pop which column?";
  return may_draw_ ? "The board is full: pop, or take the draw." : "";
}

std::vector<KeyHelp> MovePicker::help_line_entries(const Canvas& canvas) const {
  if (awaits_side_) return {{"x", "play x", 'x'}, {"o", "play o", 'o'}};
  if (is_popping_) return {{columns_.help_line_entry(canvas).keys, "pop"}, {"p", "cancel", 'p'}};
  std::vector<KeyHelp> entries{may_draw_ ? KeyHelp{"d", "take the draw", 'd'}
                                         : columns_.help_line_entry(canvas)};
  if (may_pop_) entries.push_back({"p", "pop", 'p'});
  return entries;
}

std::vector<KeyHelp> MovePicker::help(const Canvas& canvas) const {
  std::vector<KeyHelp> keys = columns_.help(canvas);
  if (rules_.has_pops()) keys.push_back({"p, then a column", "Pop your disc from its bottom"});
  return keys;
}

}  // namespace connect4::cli::screen
