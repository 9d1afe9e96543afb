#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/terminal.hpp"

namespace connect4::cli::screen {

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool contains(int at_x, int at_y) const {
    return at_x >= x && at_x < x + width && at_y >= y && at_y < y + height;
  }
};

/// An entry of the help line. Clicking it presses `key`, unless that is 0.
struct KeyHelp {
  std::string keys;
  std::string words;
  Key key = 0;
};

/// One frame of the screen, and what a click on each part of it means.
class Canvas {
 public:
  explicit Canvas(Terminal& terminal) : terminal_(terminal) {}

  int width() const { return terminal_.width(); }
  int height() const { return terminal_.height(); }
  bool has_colour() const { return terminal_.has_colour(); }
  bool has_unicode() const { return terminal_.has_unicode(); }
  /// The first where the terminal has Unicode, or else the second.
  std::string glyph(const char* unicode, const char* ascii) const { return has_unicode() ? unicode : ascii; }

  /// Returns the x just after the text.
  int put(int x, int y, std::string_view text, const Style& style = {});
  /// Later areas lie on top of earlier ones.
  void on_click(const Area& area, Key key) { targets_.emplace_back(area, key); }
  std::optional<Key> key_at(int x, int y) const;

  /// Adds "? help" and "q quit", and leaves out the last of `actions` where there is no room.
  void help_line(int x, int y, std::vector<KeyHelp> actions);
  /// The middle of the screen, no larger than the screen.
  Area centred(int width, int height) const;

 private:
  Terminal& terminal_;
  std::vector<std::pair<Area, Key>> targets_;
};

/// Fills an area with text from the top down, and drops what does not fit.
class TextFlow {
 public:
  TextFlow(Canvas& canvas, const Area& area) : canvas_(canvas), area_(area) {}

  Canvas& canvas() const { return canvas_; }
  /// What is still empty.
  const Area& rest() const { return area_; }
  /// Sets rows aside for the caller to draw in; fewer if fewer are left.
  Area take(int rows);

  /// Cut at the right edge.
  void line(std::string_view text, const Style& style = {});
  /// Wrapped at spaces.
  void paragraph(std::string_view text, const Style& style = {});
  /// Whether `paragraph` would show all of the text.
  bool fits(std::string_view text) const;

 private:
  /// At most one row more than is left.
  std::vector<std::string_view> wrapped(std::string_view text) const;

  Canvas& canvas_;
  Area area_;
};

}  // namespace connect4::cli::screen
