#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "connect4/notation.hpp"
#include "connect4/players.hpp"
#include "tui/board_view.hpp"

/// The parts that several pages with a board share.
namespace connect4::cli::screen {

using Clock = std::chrono::steady_clock;

/// The disc that a player holds over the board.
class ColumnPicker {
 public:
  explicit ColumnPicker(const Notation& notation)
      : notation_(notation), cursor_((notation.rules.width() - 1) / 2) {}

  int cursor() const { return cursor_; }
  void move_to(int column) { cursor_ = column; }
  /// Returns the column if the key drops the disc. Where a column can need two digits, digits only aim.
  std::optional<int> press(Key key);

  KeyHelp help_line_entry(const Canvas& canvas) const;
  std::vector<KeyHelp> help(const Canvas& canvas) const;

 private:
  Notation notation_;
  int cursor_;
  bool after_one_ = false;
};

/// Lets the last moves of a game fall into place, one after the other. The game itself is already past them.
class Drops {
 public:
  void start(const Game& game, std::size_t count);
  void stop() { moves_.clear(); }
  bool is_running() const;
  /// The game that was given to `start`, as it should be seen now.
  BoardPicture picture(const Game& game) const;

 private:
  std::vector<Move> moves_;
  Clock::time_point started_;
};

/// A line of play, shown as numbered discs, a few at first.
class Variation {
 public:
  Variation(const Game& from, std::vector<Action> line, std::optional<int> shown = {});

  /// Left, Right, Home and End show fewer or more moves. Returns false for any other key.
  bool press(Key key);
  BoardPicture picture() const;
  /// "4 of 9 moves shown, numbered in order."
  std::string status() const;

 private:
  Game from_;
  std::vector<Action> line_;
  int shown_;
};

/// Where Up, Down, Home, End or a click on an item lead in a list with places 0 to `last`.
std::optional<int> place_after(Key key, int place, int last);

/// The moves in pairs, with the moves taken back in faint. The move that leads to `selected_ply` stays in
/// view, and a click on a move gives the item of its ply.
void draw_move_list(TextFlow& panel, const Game& game, int selected_ply, int first_column);

/// The terms in a message, in faint: as many as there is room for, each whole.
void draw_definitions(TextFlow& panel, const Message& message);

/// The page's name, and the rules at the right.
void draw_title(TextFlow& panel, const std::string& title, const Rules& rules);

/// A person's name, or else "You", "Player" or "Computer (hard)".
std::string name_of(const Players& players, Player side);

/// One to three dots, changing with time.
std::string working_dots();

}  // namespace connect4::cli::screen
