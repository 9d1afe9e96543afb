#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "connect4/game.hpp"
#include "connect4/opening.hpp"
#include "connect4/players.hpp"

namespace connect4 {

/// What a session is waiting for.
enum class Turn : std::uint8_t { human, computer, over };

/// Asks the front end to find the computer's move, on whichever thread suits it.
struct MoveRequest {
  /// Goes back with the answer.
  std::uint32_t id = 0;
  Board board;
  Seat seat;
  /// While it is pending, what is asked for is one of its discs, or a side.
  Opening opening = {};
};

/// The flow of one game, for every front end. It never searches: it hands out a numbered request, and drops
/// the answer if the game has changed in the meantime. For one thread at a time.
class Session {
 public:
  Session() = default;
  /// Goes on from the end of `game`. A front end that replaces its session while a request is out should
  /// call `restart` instead, which keeps the numbers apart.
  /// Throws InvalidInput if the opening does not fit the game.
  Session(Game game, Players players, const Opening& opening = {});

  const Game& game() const { return game_; }
  const Board& board() const { return game_.board(); }
  /// As they sit now, which an opening may change.
  const Players& players() const { return players_; }
  const Opening& opening() const { return opening_; }
  /// The seat that is to act, which during an opening need not be the side to move.
  Player actor() const { return opening_.actor(board()); }
  bool awaits_side() const { return !game_.is_over() && opening_.awaits_side(board()); }
  /// The present seat of whoever made the move at this place in the history.
  Player seat_behind(std::size_t index) const;
  Turn turn() const;

  /// A person's move, or choice of side. Throws IllegalMove, also on the computer's turn, and changes
  /// nothing.
  Move play(Action action);

  /// Empty unless it is the computer's turn. The number stays the same until the game changes.
  std::optional<MoveRequest> request() const;
  /// Plays the computer's move, or returns nothing if the request is out of date. Throws IllegalMove.
  std::optional<Move> answer(std::uint32_t request_id, Action move);
  /// As `Game::end`; any request that is out goes out of date.
  void end(const Result& result);

  /// Takes back the last move that a person made, and the computer's reply to it; one move if no person
  /// plays. Returns the number of moves taken back. A choice of side is taken back like a move, but is not
  /// counted, and nothing after it can be redone.
  std::size_t undo();
  /// Plays again what one `undo` took back, and returns the number of moves.
  std::size_t redo();
  bool can_undo() const { return steps_to_undo() > 0; }
  bool can_redo() const { return !game_.undone().empty(); }

  /// Replaces the game and the players; any request that is out goes out of date.
  void restart(Game game, Players players, const Opening& opening = {});

 private:
  Move act(Action action);
  /// Moves, and the choice of a side.
  std::size_t steps_to_undo() const;

  Game game_;
  Players players_;
  Opening opening_;
  std::uint32_t revision_ = 1;
};

}  // namespace connect4
