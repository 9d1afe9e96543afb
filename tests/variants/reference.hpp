#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "connect4/game.hpp"
#include "connect4/random.hpp"

/// The variants, written again as plainly as possible, with none of the library's rules or geometry.
namespace connect4::testing {

struct PlainPosition {
  explicit PlainPosition(const Board& board);

  std::vector<Action> moves() const;
  PlainPosition after(Action move) const;
  bool has_line(char side) const;
  bool is_full() const { return cells.find('.') == std::string::npos; }
  std::string key() const { return cells + mover; }

  Rules rules;
  /// Column by column from the bottom: 'x', 'o' or '.'.
  std::string cells;
  char mover;
  /// 'x', 'o' or '=' once the game is over, repetition aside.
  char result = 0;
};

/// How the game ends with best play: in so many moves, negative for a loss of the mover's, or 0 for a draw.
using Ending = int;

/// By minimax, for a game without pops.
class PlainMinimax {
 public:
  Ending ending(const PlainPosition& position);

 private:
  std::unordered_map<std::string, Ending> known_;
};

/// By retrograde analysis of every position that PopOut can reach from one.
class Retrograde {
 public:
  /// Arriving at one of `drawn` ends the game.
  explicit Retrograde(const Board& start, const std::vector<Board>& drawn = {});

  Ending ending(const Board& board) const { return endings_.at(numbers_.at(PlainPosition(board).key())); }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<Ending> endings_;
};

/// Whether `side` wins within `plies`, by trying every path on the library's board, which counts repetitions.
bool wins_on_every_path(const Board& board, Player side, int plies);

/// An unfinished game of up to `moves` random moves, which avoid the end where they can. Out of ten, `pops`
/// of them pop if they can.
Game open_game(Random& random, const Rules& rules, int moves, int pops = 0);

}  // namespace connect4::testing
