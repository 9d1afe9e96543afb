#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/error.hpp"
#include "connect4/game.hpp"

namespace connect4 {

/// How a list of moves is written.
struct Notation {
  Rules rules;
  /// The number of the leftmost column: 1 or 0.
  int first_column = 1;
  /// Added to the message about a column 0 where they count from 1: how to ask for the other numbering.
  /// It is left out if the moves would be refused then too.
  std::string_view advice_on_zero = {};

  int last_column() const { return first_column + rules.width() - 1; }
  /// True where a column can need two digits, so that moves cannot be run together.
  bool needs_commas() const { return last_column() > 9; }
};

/// A board and one order of play that reaches it.
struct Position {
  Board board;
  std::vector<Action> moves;
};

/// Reads "4453", "4 4 5 3", "4,4,5,3", or "start" or nothing for the empty board. It also reads letters ("d d
/// e"), cells ("d1 d2 e1"), numbered moves ("1. d1 d2") and a link with "pos=". The game may be finished.
/// Under PopOut a move may be "p4" or "draw".
/// Throws InvalidInput with a message that names the move and the cause.
Position parse_position(std::string_view moves, const Notation& notation = {});
/// The same, with the history.
Game parse_game(std::string_view moves, const Notation& notation = {});

/// "4453", or "4,4,10" where the notation needs commas, or "start" for no moves.
std::string format_moves(std::span<const Action> moves, const Notation& notation = {});

/// One move of the rules, in lower case: "4", "p4" or "draw". It need not be legal.
std::optional<Action> parse_move(std::string_view word, const Notation& notation);

/// Reads a size such as "7x6". Throws InvalidInput or InvalidRules.
Rules parse_rules(std::string_view size, int connect = Rules().connect());
/// The same for any variant, by its name.
Rules parse_rules(std::string_view size, int connect, std::string_view variant);

/// Throws InvalidInput, naming the last move and the result, if the game is over.
void require_unfinished(const Board& board);

}  // namespace connect4
