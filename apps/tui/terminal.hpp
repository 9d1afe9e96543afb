#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "platform/signals.hpp"
#include "tui/keys.hpp"
#include "tui/style.hpp"

namespace connect4::cli::screen {

struct Input {
  Key key = 0;
  /// Where, for `kClick`.
  int x = 0;
  int y = 0;
};

/// The terminal in full-screen mode, and the only code that knows ncurses. It gives the terminal back when it
/// is destroyed and during Ctrl-Z. One at a time, on one thread.
class Terminal {
 public:
  /// Throws Error.
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  /// If a signal such as SIGTERM came, it now takes its course.
  ~Terminal();

  int width() const;
  int height() const;
  bool has_colour() const { return has_colour_; }
  bool has_unicode() const { return has_unicode_; }

  void begin_frame();
  /// Whatever lies off the screen is left out.
  void put(int x, int y, std::string_view text, const Style& style = {});
  void end_frame();

  /// Empty if the time passed, or if the screen only needs drawing again. Throws Interrupted.
  std::optional<Input> read(int timeout_ms);

 private:
  short colour_pair(const Style& style);

  platform::HeldSignals signals_;
  void* screen_ = nullptr;
  bool has_colour_ = false;
  bool has_unicode_ = false;
  std::map<std::pair<Colour, Colour>, short> pairs_;
};

/// True if TERM names a terminal that can move its cursor about.
bool terminal_is_capable();

/// The columns that UTF-8 text fills, in the locale that `Terminal` sets.
int text_width(std::string_view text);
/// As much of its start as fits.
std::string_view cut_to_width(std::string_view text, int width);

}  // namespace connect4::cli::screen
