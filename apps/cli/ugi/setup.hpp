#pragma once

#include "cli/ugi/words.hpp"
#include "connect4/board.hpp"

namespace connect4::cli::ugi {

/// The position of a `position` command.
struct Setup {
  Board board;
  /// Which side is the protocol's player 1, whose pieces are `r`. It is o only if a FEN has `y` move first.
  Player red = Player::x;
};

/// Reads the words of a `position` command. A FEN gives its own size, and takes the line length and variant
/// from `rules`. Throws Error.
Setup parse_setup(const Words& words, const Rules& rules);

}  // namespace connect4::cli::ugi
