#include "tui/canvas.hpp"

#include <algorithm>

namespace connect4::cli::screen {

int Canvas::put(int x, int y, std::string_view text, const Style& style) {
  terminal_.put(x, y, text, style);
  return x + text_width(text);
}

std::optional<Key> Canvas::key_at(int x, int y) const {
  for (auto target = targets_.rbegin(); target != targets_.rend(); ++target) {
    if (target->first.contains(x, y)) return target->second;
  }
  return std::nullopt;
}

void Canvas::help_line(int x, int y, std::vector<KeyHelp> actions) {
  constexpr int kGap = 2;
  const auto width_of = [](const KeyHelp& action) {
    return text_width(action.keys) + 1 + text_width(action.words);
  };
  actions.push_back({"?", "help", '?'});
  actions.push_back({"q", "quit", 'q'});
  int total = -kGap;
  for (const KeyHelp& action : actions) total += width_of(action) + kGap;
  while (total >= width() && actions.size() > 2) {
    total -= width_of(actions.end()[-3]) + kGap;
    actions.erase(actions.end() - 3);
  }
  x = std::max(0, std::min(x, width() - 1 - total));
  for (const KeyHelp& action : actions) {
    if (action.key != 0) on_click({x, y, width_of(action), 1}, action.key);
    x = put(put(x, y, action.keys, kAccent) + 1, y, action.words) + kGap;
  }
}

Area Canvas::centred(int width, int height) const {
  width = std::min(width, this->width());
  height = std::min(height, this->height());
  return {(this->width() - width) / 2, (this->height() - height) / 2, width, height};
}

Area TextFlow::take(int rows) {
  const Area taken{area_.x, area_.y, area_.width, std::max(0, std::min(rows, area_.height))};
  area_.y += taken.height;
  area_.height -= taken.height;
  return taken;
}

void TextFlow::line(std::string_view text, const Style& style) {
  if (const Area row = take(1); row.height > 0)
    canvas_.put(row.x, row.y, cut_to_width(text, row.width), style);
}

std::vector<std::string_view> TextFlow::wrapped(std::string_view text) const {
  std::vector<std::string_view> rows;
  while (!text.empty() && std::ssize(rows) <= area_.height) {
    std::size_t length = cut_to_width(text, area_.width).size();
    if (length < text.size()) length = std::min(length, text.rfind(' ', length));
    rows.push_back(text.substr(0, length));
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ', length)));
  }
  return rows;
}

bool TextFlow::fits(std::string_view text) const { return std::ssize(wrapped(text)) <= area_.height; }

void TextFlow::paragraph(std::string_view text, const Style& style) {
  for (const std::string_view row : wrapped(text)) line(row, style);
}

}  // namespace connect4::cli::screen
