#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "connect4/action.hpp"
#include "connect4/lines.hpp"
#include "connect4/result.hpp"
#include "connect4/rules.hpp"

namespace connect4 {

/// A position that legal play has reached: a small value, cheap to copy. It has no history, except that under
/// PopOut it knows which positions have stood; comparing boards leaves that out.
/// Reading a cell, column or row that is off the board throws std::out_of_range.
class Board {
 public:
  using Disc = std::optional<Player>;

  /// A game of PopOut that lasts this long is a draw.
  static constexpr int kMostMoves = 1000;

  Board() = default;
  explicit Board(const Rules& rules);
  /// The board after `moves` are played in turn. Throws IllegalMove.
  Board(const Rules& rules, std::span<const Action> moves);

  const Rules& rules() const { return rules_; }
  /// The number of discs on the board.
  int discs() const { return discs_; }
  int moves_played() const { return moves_played_; }
  /// The longest that the game could go on.
  int most_moves_left() const {
    return rules_.has_pops() ? kMostMoves - moves_played_ : rules_.cells() - discs_;
  }
  Player to_move() const { return to_move_; }

  Disc at(Cell cell) const;
  const CellSet& cells_of(Player player) const { return cells_[static_cast<int>(player)]; }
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
  /// The same for any move.
  bool can_play(Action move) const;
  /// The drops that can be played, from left to right; then any pops, and the draw.
  std::vector<Action> legal_moves() const;
  /// The same, each kind nearest the centre first, and the left one of a pair first.
  std::vector<Action> moves_from_centre() const;
  /// Plays a disc for the side to move and returns where it landed. Throws IllegalMove and changes nothing.
  Cell drop(int column);
  /// The same for any move. Returns the cell that the move is shown on.
  Cell play(Action move);
  /// What a move's number means under these rules.
  Action action_of(int number) const { return rules_.has_pops() ? Action::of(number) : Action::drop(number); }
  /// A copy with one more move. Throws IllegalMove.
  Board after(Action action) const;
  /// True if a disc of `player` on `cell` would be part of a winning line, whatever is on or under the cell.
  bool completes_line(Cell cell, Player player) const;
  /// True if the side to move can play this move and wins by it.
  bool wins_by(Action action) const;
  /// True if it wins by some move.
  bool can_win_at_once() const;

  /// Empty while the game goes on.
  std::optional<Result> result() const;
  std::optional<Player> winner() const { return winner_; }
  bool is_draw() const { return drawn_by_.has_value(); }
  bool is_over() const { return winner_ || drawn_by_; }
  /// Every cell of every line that decided the game, sorted; empty unless somebody has won.
  std::vector<Cell> winning_cells() const;
  /// The positions that would end the game in a draw by standing once more.
  std::vector<Board> stood_twice() const;

  /// The same position seen from behind.
  Board mirrored() const;
  /// For hash containers; the value may differ between releases.
  std::size_t hash() const;

  friend bool operator==(const Board& a, const Board& b) {
    return a.cells_ == b.cells_ && a.to_move_ == b.to_move_ && a.rules_ == b.rules_ &&
           a.is_over() == b.is_over();
  }

 private:
  struct Past {
    std::array<CellSet, 2> cells;
    Player to_move;
    /// How often it had stood by then.
    int times;
    std::shared_ptr<const Past> before;
  };

  void place(int column, Player player);
  void pass_turn();
  // These are PopOut's.
  Cell pop(int column);
  Cell take_draw();
  void count_position();

  Rules rules_;
  std::uint16_t discs_ = 0;
  std::uint16_t moves_played_ = 0;
  std::array<CellSet, 2> cells_{};  // by player
  std::array<std::uint8_t, Rules::kMaxSide> heights_{};
  Player to_move_ = Player::x;
  std::optional<Player> winner_;
  std::optional<Cause> drawn_by_;
  /// This position and those before it; null without pops.
  std::shared_ptr<const Past> past_;
};

/// Throws IllegalMove if the game is over.
void require_moves_left(const Board& board);

}  // namespace connect4

template <>
struct std::hash<connect4::Board> {
  std::size_t operator()(const connect4::Board& board) const noexcept { return board.hash(); }
};
