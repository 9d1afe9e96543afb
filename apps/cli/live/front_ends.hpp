#pragma once

#include "cli/live/client.hpp"
#include "cli/play/context.hpp"

namespace connect4::cli {

/// The plain game's dialogue, until the game ends or the player leaves.
void play_plain_live_game(LiveClient& client, const PlayContext& context);
/// The full-screen app, with the live game as its first page.
void play_live_game_on_screen(LiveClient& client, const PlayContext& context);

}  // namespace connect4::cli
