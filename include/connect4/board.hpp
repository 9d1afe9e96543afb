#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "connect4/rules.hpp"

namespace connect4 {

/// Directions of a line, read from left to right, or upwards in a column.
enum class Direction : std::uint8_t { vertical, horizontal, rising, falling };

inline constexpr std::array kDirections{Direction::vertical, Direction::horizontal, Direction::rising,
                                        Direction::falling};

/// The cell `steps` further along `direction`; it may lie off the board.
constexpr Cell advance(Cell cell, Direction direction, int steps = 1) {
  const int across = direction == Direction::vertical ? 0 : 1;
  const int up = direction == Direction::horizontal ? 0 : direction == Direction::falling ? -1 : 1;
  return {cell.column + (across * steps), cell.row + (up * steps)};
}

/// A position that legal play has reached: a small value, cheap to copy, with no history.
/// Reading a cell, column or row that is off the board throws std::out_of_range.
class Board {
 public:
  using Disc = std::optional<Player>;

  Board() = default;
  explicit Board(const Rules& rules) : rules_(rules) {}
  /// The board after `columns` are played in turn. Throws IllegalMove.
  Board(const Rules& rules, std::span<const int> columns);

  const Rules& rules() const { return rules_; }
  /// The number of discs on the board.
  int ply() const { return ply_; }
  Player to_move() const { return ply_ % 2 == 0 ? Player::x : Player::o; }

  Disc at(Cell cell) const;
  /// The number of discs in a column, which is also the row that its next disc lands in.
  int height(int column) const;
  /// Bottom to top.
  std::vector<Disc> column(int index) const { return line_through({index, 0}, Direction::vertical); }
  /// Left to right.
  std::vector<Disc> row(int index) const { return line_through({0, index}, Direction::horizontal); }
  /// The whole column, row or diagonal through a cell, from edge to edge.
  std::vector<Disc> line_through(Cell cell, Direction direction) const;

  /// True if the column exists and has room, and the game is not over.
  bool can_drop(int column) const;
  /// The columns that can be played, from left to right.
  std::vector<int> legal_moves() const;
  /// The same, nearest the centre first, and the left one of a pair first.
  std::vector<int> moves_from_centre() const;
  /// Plays a disc for the side to move and returns where it landed. Throws IllegalMove and changes nothing.
  Cell drop(int column);
  /// A copy with one more disc. Throws IllegalMove.
  Board after(int column) const;
  /// True if a disc of `player` on `cell` would be part of a winning line, whatever is on or under the cell.
  bool completes_line(Cell cell, Player player) const;
  /// True if the side to move can play this column and wins by it.
  bool wins_by(int column) const;
  /// True if it wins by some column.
  bool can_win_at_once() const;

  std::optional<Player> winner() const;
  bool is_draw() const { return !won_ && ply_ == rules_.cells(); }
  bool is_over() const { return won_ || ply_ == rules_.cells(); }
  /// Every cell of every winning line, sorted; empty unless somebody has won.
  std::vector<Cell> winning_cells() const;

  /// The same position seen from behind.
  Board mirrored() const;
  /// For hash containers; the value may differ between releases.
  std::size_t hash() const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  bool holds(Cell cell, Player player) const;

  Rules rules_;
  std::array<std::uint16_t, Rules::kMaxSide> x_rows_{};  // per column, one bit for each row that x holds
  std::array<std::uint8_t, Rules::kMaxSide> heights_{};
  int ply_ = 0;
  bool won_ = false;
};

}  // namespace connect4

template <>
struct std::hash<connect4::Board> {
  std::size_t operator()(const connect4::Board& board) const noexcept { return board.hash(); }
};
