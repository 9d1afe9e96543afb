#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/play/context.hpp"
#include "cli/play/kept_game.hpp"
#include "tui/screen.hpp"

namespace connect4::cli::screen {

/// True if standard input and output are a terminal that the app can draw on.
bool can_run_app();

/// Runs the full-screen app until the user leaves. It opens on `game`, with `message` beside it, or else on
/// the start menu, which offers `rules`. Throws Interrupted or Error, with the terminal restored.
void run_app(const PlayContext& context, const Rules& rules, OpeningRule opening,
             std::optional<KeptGame> game = {}, const std::string& message = "");
/// The same, on the pages that `open_pages` opens.
void run_app(const PlayContext& context, const std::function<void(Navigator&)>& open_pages);

}  // namespace connect4::cli::screen
