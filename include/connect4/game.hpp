#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "connect4/board.hpp"

namespace connect4 {

/// One entry of a game's history.
struct Move {
  Player player = Player::x;
  Cell cell;
  Board board_after;
  Action::Kind kind = Action::Kind::drop;

  Action action() const { return {kind, cell.column}; }

  friend bool operator==(const Move&, const Move&) = default;
};

/// A board with the moves that led to it, and the moves that were taken back.
class Game {
 public:
  Game() = default;
  explicit Game(const Rules& rules) : start_(rules) {}
  /// Throws IllegalMove.
  Game(const Rules& rules, std::span<const Action> moves);

  const Rules& rules() const { return start_.rules(); }
  const Board& board() const { return board_at(played_); }
  /// The number of moves played.
  int ply() const { return static_cast<int>(played_); }
  /// Empty while the game goes on.
  std::optional<Result> result() const { return ending_ ? ending_ : board().result(); }
  bool is_over() const { return result().has_value(); }
  /// The board after the first `ply` moves of the history. Throws std::out_of_range.
  const Board& board_at(std::size_t ply) const;
  /// The moves played, oldest first, without those taken back. Valid until the game next changes.
  std::span<const Move> history() const { return {moves_.data(), played_}; }
  /// The moves that `redo` would play, next first. Valid until the game next changes.
  std::span<const Move> undone() const { return {moves_.data() + played_, moves_.size() - played_}; }
  /// The actions of the history.
  std::vector<Action> moves() const;
  /// The game of just the first `ply` moves. Throws std::out_of_range.
  Game beginning(std::size_t ply) const;

  /// Plays a move and forgets those taken back. Throws IllegalMove and changes nothing.
  Move play(Action action);
  /// Ends the game for a cause that the board does not show, such as a resignation, and forgets the moves
  /// taken back. Taking a move back opens the game again. Throws IllegalMove if it is over.
  void end(const Result& result);
  /// Each returns false if there is no move to take back or to play again.
  bool undo();
  bool redo();

 private:
  Board start_;
  std::vector<Move> moves_;
  std::size_t played_ = 0;
  std::optional<Result> ending_;
};

}  // namespace connect4
