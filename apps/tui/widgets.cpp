#include "tui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "cli/play/game_store.hpp"
#include "formats/text.hpp"

namespace connect4::cli::screen {
namespace {

using Seconds = std::chrono::duration<double>;

/// Rows per second squared: a disc falls through the standard board in a third of a second.
constexpr double kGravity = 110;

Seconds fall_time(const Move& move) {
  if (!move.action().is_drop()) return {};
  return Seconds(std::sqrt(2 * (move.board_after.rules().height() - move.cell.row) / kGravity));
}

}  // namespace

std::optional<int> ColumnPicker::press(Key key) {
  const int width = notation_.rules.width();
  const bool follows_one = std::exchange(after_one_, false);
  if (key == kEnter) return cursor_;
  if (const std::optional<int> column = clicked_column(key)) return cursor_ = *column;
  if (key == kLeft || key == kRight) cursor_ = (cursor_ + width + (key == kLeft ? -1 : 1)) % width;
  if (key < '0' || key > '9') return std::nullopt;

  int number = key - '0';
  if (follows_one && 10 + number <= notation_.last_column()) number += 10;
  if (number < notation_.first_column || number > notation_.last_column()) return std::nullopt;
  cursor_ = number - notation_.first_column;
  after_one_ = number == 1;
  return notation_.needs_commas() ? std::nullopt : std::optional(cursor_);
}

KeyHelp ColumnPicker::help_line_entry(const Canvas& canvas) const {
  return {canvas.glyph("←→ Enter", "Arrows, Enter"), "drop"};
}

std::vector<KeyHelp> ColumnPicker::help(const Canvas& canvas) const {
  return {{canvas.glyph("← →", "Left, Right"), "Choose a column"},
          {"Enter or Space", "Drop the disc"},
          {fmt::format("{} to {}", notation_.first_column, notation_.last_column()),
           notation_.needs_commas() ? "Choose that column" : "Drop it in that column"},
          {"Click", "Drop it in that column"}};
}

void Drops::start(const Game& game, std::size_t count) {
  const std::span<const Move> moves = game.history().last(count);
  moves_.assign(moves.begin(), moves.end());
  started_ = Clock::now();
}

bool Drops::is_running() const {
  Seconds total{};
  for (const Move& move : moves_) total += fall_time(move);
  return Clock::now() - started_ < total;
}

BoardPicture Drops::picture(const Game& game) const {
  Seconds elapsed = Clock::now() - started_;
  for (std::size_t before = game.history().size() - moves_.size(); const Move& move : moves_) {
    if (elapsed < fall_time(move)) {
      BoardPicture picture(game, before);
      const auto fallen = static_cast<int>(kGravity * elapsed.count() * elapsed.count() / 2);
      picture.falling = Cell{move.cell.column, std::max(move.cell.row, game.rules().height() - 1 - fallen)};
      picture.last_move.reset();
      return picture;
    }
    elapsed -= fall_time(move);
    ++before;
  }
  return BoardPicture(game);
}

Variation::Variation(const Game& from, std::vector<Action> line, std::optional<int> shown)
    : from_(from), line_(std::move(line)) {
  constexpr int kShortLine = 7;
  const auto length = static_cast<int>(line_.size());
  shown_ = shown.value_or(length <= kShortLine ? length : 3);
}

bool Variation::press(Key key) {
  const Key step = key == kLeft ? kUp : key == kRight ? kDown : key;
  const std::optional<int> shown = place_after(step, shown_, static_cast<int>(line_.size()));
  shown_ = shown.value_or(shown_);
  return shown.has_value();
}

BoardPicture Variation::picture() const {
  BoardPicture picture(from_);
  for (const Action move : std::span(line_).first(static_cast<std::size_t>(shown_))) {
    const Cell cell = picture.board.play(move);
    if (move.kind == Action::Kind::pop) {
      // The numbers fall with their discs. That of the pop has no disc to be on.
      for (Cell& earlier : picture.numbered) earlier.row -= earlier.column == cell.column ? 1 : 0;
      picture.last_move.reset();
    }
    picture.numbered.push_back(move.is_drop() ? cell : Cell{-1, -1});
  }
  return picture;
}

std::string Variation::status() const {
  return fmt::format("{} of {} shown, numbered in order.", shown_,
                     counted(static_cast<long long>(line_.size()), "move"));
}

std::optional<int> place_after(Key key, int place, int last) {
  if (const std::optional<int> item = clicked_item(key)) return std::min(*item, last);
  if (key == kUp || key == kDown) return std::clamp(place + (key == kUp ? -1 : 1), 0, last);
  if (key == kHome || key == kEnd) return key == kHome ? 0 : last;
  return std::nullopt;
}

void draw_move_list(TextFlow& panel, const Game& game, int selected_ply, int first_column) {
  constexpr int kPairWidth = 11;
  std::vector<Move> moves(game.history().begin(), game.history().end());
  moves.insert(moves.end(), game.undone().begin(), game.undone().end());
  const Area area = panel.take(panel.rest().height);
  if (area.height == 0) return;
  const int across = std::max(1, area.width / kPairWidth);
  const int first_stack = std::max(0, (std::max(0, selected_ply - 1) / 2 / area.height) - across + 1);

  Canvas& canvas = panel.canvas();
  for (int ply = 0; const Move& move : moves) {
    ++ply;
    const int pair = (ply - 1) / 2;
    const int stack = (pair / area.height) - first_stack;
    if (stack < 0 || stack >= across) continue;
    const int left = area.x + (stack * kPairWidth);
    const int y = area.y + (pair % area.height);
    if (move.player == Player::x) canvas.put(left, y, fmt::format("{:>2}", ply), kFaint);
    const int x = left + (move.player == Player::x ? 3 : 7) -
                  (game.rules().width() < 10 && !game.rules().has_pops() && move.player == Player::o ? 1 : 0);
    const bool is_played = ply <= game.ply();
    const std::string text = symbol(move.player) +
                             (move.action() == Action::draw() ? "=" : move_word(move.action(), first_column));
    canvas.put(x, y, text, ply == selected_ply ? kReverse : is_played ? Style{} : kFaint);
    if (is_played) canvas.on_click({x, y, 3, 1}, item_key(ply));
  }
}

void draw_definitions(TextFlow& panel, const Message& message) {
  std::vector<Message> definitions = definitions_for(message);
  while (!definitions.empty() && !panel.fits(render(sentences(definitions)))) definitions.pop_back();
  panel.paragraph(render(sentences(definitions)), kFaint);
}

void draw_title(TextFlow& panel, const std::string& title, const Rules& rules) {
  const Area row = panel.take(1);
  if (row.height == 0) return;
  const int after_title = panel.canvas().put(row.x, row.y, title, kBold);
  const std::string size = to_string(rules);
  const int x = row.x + row.width - text_width(size);
  if (x > after_title) panel.canvas().put(x, row.y, size, kFaint);
}

std::string name_of(const Players& players, Player side) {
  const Seat& seat = players[side];
  if (seat.kind != Seat::Kind::person)
    return "Computer (" + printable(to_string(seat), kLongestNameShown) + ")";
  if (!seat.name.empty()) return printable(seat.name, kLongestNameShown);
  return players.humans() == 1 ? "You" : "Player";
}

std::string working_dots() {
  const auto ticks = Clock::now().time_since_epoch() / std::chrono::milliseconds(350);
  std::string dots(static_cast<std::size_t>(1 + (ticks % 3)), '.');
  return dots;
}

}  // namespace connect4::cli::screen
