#pragma once

#include <optional>
#include <string>

#include "live/live_game.hpp"
#include "net/address.hpp"

/// What a player's data folder keeps of live games. Writing throws Error.
namespace connect4::cli {

/// The secret of the seat that this folder holds in a game. Throws Error for a file that is not ours.
std::optional<std::string> held_secret(const GameLink& link);
void hold_secret(const GameLink& link, const std::string& secret);

/// Puts the game on the board, which is over, among the user's own, unless it is there.
void keep_finished_game(const GameLink& link, const LiveGame& live);

}  // namespace connect4::cli
