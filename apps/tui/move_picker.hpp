#pragma once

#include <optional>
#include <string>
#include <vector>

#include "connect4/opening.hpp"
#include "tui/widgets.hpp"

namespace connect4::cli::screen {

/// Turns keys and clicks into the moves of a game under any rules. A pop takes two steps, `p` and then a
/// column, so that none is made by a slip.
class MovePicker {
 public:
  explicit MovePicker(const Notation& notation) : rules_(notation.rules), columns_(notation) {}

  /// Call before each frame and key. `is_own_turn` is whether this player may act now.
  void follow(const Board& board, const Opening& opening, bool is_own_turn);
  /// True for a key that just now means a move, whatever else the page would do with it.
  bool claims(Key key) const;
  /// The number of the move that the key makes, which need not be legal.
  std::optional<Action> press(Key key);
  /// Gets ready for a drop or a pop, so that Enter makes it.
  void aim_at(Action action);

  void mark(BoardPicture& picture) const;
  /// What to do now, where that is more than to drop a disc; else empty.
  std::string prompt() const;
  std::vector<KeyHelp> help_line_entries(const Canvas& canvas) const;
  std::vector<KeyHelp> help(const Canvas& canvas) const;

 private:
  Rules rules_;
  ColumnPicker columns_;
  bool is_own_turn_ = false;
  bool awaits_side_ = false;
  bool may_pop_ = false;
  bool may_draw_ = false;
  bool is_popping_ = false;
};

}  // namespace connect4::cli::screen
