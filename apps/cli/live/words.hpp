#pragma once

#include <string>

#include "live/live_game.hpp"
#include "net/address.hpp"

namespace connect4::cli {

/// "Ann (x)", or "Player x".
std::string live_name(const LiveGame& live, Player side);
/// A sentence about an event that `live` has just replayed; nothing for a move on the board.
std::string event_words(const LiveGame& live, const LiveEvent& event);
/// What to say while the seat is free.
std::string waiting_words(const GameLink& link);
/// "4:59", rounded up.
std::string clock_words(Milliseconds left);

}  // namespace connect4::cli
