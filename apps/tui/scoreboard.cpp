#include "tui/scoreboard.hpp"

#include <fmt/core.h>

#include <utility>

#include "formats/text.hpp"
#include "tui/widgets.hpp"

namespace connect4::cli::screen {

void Scoreboard::swap_sides() {
  std::swap(tally_.wins, tally_.losses);
  is_swapped_ = !is_swapped_;
}

void Scoreboard::draw(TextFlow& panel, const Players& players, const std::optional<Result>& result,
                      Player to_move) const {
  Scoreboard now = *this;
  if (result) now.record(*result);
  Canvas& canvas = panel.canvas();
  const auto draw_score = [&](const Area& row, int score) {
    canvas.put(row.x + row.width - 2, row.y, fmt::format("{:>2}", score), kBold);
  };
  for (const Player side : {Player::x, Player::o}) {
    const Area row = panel.take(1);
    const bool is_to_move = !result && to_move == side;
    std::string name = name_of(players, side);
    if (text_width(name) + 9 > row.width)
      name = players.is_human(side) ? printable(name, 8) : to_string(players[side]);
    if (players.humans() == 2 && players[side].name.empty())
      name += (side == Player::x) == is_swapped_ ? " 2" : " 1";
    const int x =
        canvas.put(draw_side(canvas, row.x, row.y, side) + 1, row.y, name, is_to_move ? kBold : Style{});
    if (is_to_move && x + 4 < row.x + row.width) canvas.put(x + 1, row.y, canvas.glyph("◂", "<"), kAccent);
    draw_score(row, side == Player::x ? now.tally_.wins : now.tally_.losses);
  }
  if (now.tally_.draws == 0) return;
  const Area row = panel.take(1);
  canvas.put(row.x + 6, row.y, "Draws");
  draw_score(row, now.tally_.draws);
}

}  // namespace connect4::cli::screen
