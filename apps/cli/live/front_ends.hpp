#pragma once

#include <string>

#include "cli/live/connection.hpp"
#include "cli/play/context.hpp"
#include "tui/canvas.hpp"

namespace connect4::cli {

/// The plain game's dialogue, until the game ends or the player leaves.
void play_plain_live_game(LiveConnection& connection, const PlayContext& context);
/// The full-screen app, with the live game as its first page.
void play_live_game_on_screen(LiveConnection& connection, const PlayContext& context);
/// Fills all but the last row with a link to send, and its QR code where that fits.
void draw_invitation(screen::Canvas& canvas, const std::string& link, const std::string& status);

}  // namespace connect4::cli
