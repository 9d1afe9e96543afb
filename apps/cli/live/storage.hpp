#pragma once

#include <optional>
#include <string>
#include <vector>

#include "live/client.hpp"
#include "net/address.hpp"

/// What a player's data folder keeps of live games. Writing throws Error.
namespace connect4::cli {

/// The secret of the seat that this folder holds in a game. Throws Error for a file that is not ours.
std::optional<std::string> held_secret(const GameLink& link);
void hold_secret(const GameLink& link, const std::string& secret);

/// Makes the user's own games agree with a series' results. A game that the server no longer has is set
/// aside, with a sentence that says so.
std::vector<std::string> file_results(const std::string& game, const std::vector<LiveClient::Round>& results);

}  // namespace connect4::cli
