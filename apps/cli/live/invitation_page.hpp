#pragma once

#include <string>

#include "tui/canvas.hpp"

namespace connect4::cli::screen {

/// Fills the screen with a link to send, and its QR code where that fits.
void draw_invitation(Canvas& canvas, const std::string& link, const std::string& status);

}  // namespace connect4::cli::screen
