#pragma once

#include <string>

#include "connect4/position_reader.hpp"

namespace connect4::cli {

/// Digits and separators are moves, even if a file has that name. A dot or a slash means a file, even if
/// there is none, unless it is part of a game.
bool names_a_file(const std::string& argument, const Notation& notation);

/// The one game or board in an argument, or in the file that it names. Prints any note on how it was read.
/// Throws InvalidInput.
PositionRecord game_in(const std::string& argument, const Notation& notation,
                       const std::string& to_move = {});

}  // namespace connect4::cli
