#pragma once

#include "cli/play/context.hpp"
#include "cli/play/kept_game.hpp"

namespace connect4::cli {

/// Plays line by line on standard input and output until the game or the input ends. With `show_start` the
/// board is shown first. Throws Interrupted, or Error if the output or a named file cannot be written.
void play_plain_game(KeptGame& kept, const PlayContext& context, bool show_start);

}  // namespace connect4::cli
