#include <qrencode.h>

#include <algorithm>
#include <array>
#include <memory>

#include "cli/live/front_ends.hpp"

namespace connect4::cli {
namespace {

using namespace screen;

/// The light border. The standard's four modules would not fit on 24 rows.
constexpr int kMargin = 2;

/// Two modules to a character, dark on light whatever the terminal's own colours.
void draw_code(TextFlow& page, const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
  Canvas& canvas = page.canvas();
  if (!code || !canvas.has_unicode()) return;
  const int side = code->width + (2 * kMargin);
  if (side > page.rest().width || (side + 1) / 2 > page.rest().height) return;
  const auto is_light = [&](int x, int y) {
    const bool is_inside = std::min(x, y) >= 0 && std::max(x, y) < code->width;
    return !is_inside || (code->data[(y * code->width) + x] & 1) == 0;
  };
  constexpr std::array kBlocks{" ", "▀", "▄", "█"};
  for (int y = -kMargin; y < code->width + kMargin; y += 2) {
    std::string row;
    for (int x = -kMargin; x < code->width + kMargin; ++x)
      row += kBlocks[(is_light(x, y) ? 1 : 0) + (is_light(x, y + 1) ? 2 : 0)];
    page.line(row, {.ink = Colour::bright, .paper = Colour::hole});
  }
}

}  // namespace

void draw_invitation(Canvas& canvas, const std::string& link, const std::string& status) {
  const int width = std::max(canvas.width() - 2, 1);
  TextFlow page(canvas, {1, 0, width, canvas.height() - 1});
  page.line("Send this link to your friend:", kBold);
  for (std::size_t at = 0; at < link.size(); at += static_cast<std::size_t>(width))
    page.line(link.substr(at, static_cast<std::size_t>(width)), kAccent);
  page.paragraph(status);
  page.take(1);
  draw_code(page, link);
}

}  // namespace connect4::cli
