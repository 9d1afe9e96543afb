#include "screen/scoreboard.hpp"

#include <fmt/core.h>

#include <utility>

#include "screen/widgets.hpp"

namespace connect4::cli::screen {

void Scoreboard::record(const Board& board) {
  if (board.winner()) ++wins_.at(static_cast<std::size_t>(*board.winner()));
  if (board.is_draw()) ++draws_;
}

void Scoreboard::swap_sides() {
  std::swap(wins_[0], wins_[1]);
  is_swapped_ = !is_swapped_;
}

void Scoreboard::draw(TextFlow& panel, const Players& players, const Board& board) const {
  Scoreboard now = *this;
  now.record(board);
  Canvas& canvas = panel.canvas();
  const auto draw_score = [&](const Area& row, int score) {
    canvas.put(row.x + row.width - 2, row.y, fmt::format("{:>2}", score), kBold);
  };
  for (const Player side : {Player::x, Player::o}) {
    const Area row = panel.take(1);
    const bool is_to_move = !board.is_over() && board.to_move() == side;
    std::string name = name_of(players, side);
    if (text_width(name) + 9 > row.width) name = players[side];
    if (players.humans() == 2) name += (side == Player::x) == is_swapped_ ? " 2" : " 1";
    const int x =
        canvas.put(draw_side(canvas, row.x, row.y, side) + 1, row.y, name, is_to_move ? kBold : Style{});
    if (is_to_move && x + 4 < row.x + row.width) canvas.put(x + 1, row.y, canvas.glyph("◂", "<"), kAccent);
    draw_score(row, now.wins_.at(static_cast<std::size_t>(side)));
  }
  if (now.draws_ == 0) return;
  const Area row = panel.take(1);
  canvas.put(row.x + 6, row.y, "Draws");
  draw_score(row, now.draws_);
}

}  // namespace connect4::cli::screen
