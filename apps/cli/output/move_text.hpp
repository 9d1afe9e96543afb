#pragma once

#include <string>
#include <string_view>

#include "connect4/opening.hpp"

/// Moves in words, for every front end of the terminal.
namespace connect4::cli {

/// "play x in column 4", "pop x from column 4", "take the draw" or "choose to play x", with `verb_ending` on
/// the verb.
std::string move_in_words(Player player, Action action, int first_column, std::string_view verb_ending = "");

/// "Column 4 is full.", or another sentence on why the move cannot be made; empty if it can.
std::string why_not(const Game& game, const Opening& opening, Action move, int first_column);

}  // namespace connect4::cli
