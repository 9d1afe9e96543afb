#pragma once

#include <cstdint>

namespace connect4::cli::screen {

/// What a colour is for; the terminal picks the shade. Nothing may be told by colour alone.
enum class Colour : std::uint8_t {
  normal,
  x,
  o,
  faded_x,
  faded_o,
  board,
  hole,
  mark,
  bright,
  accent,
  good,
  bad
};

struct Style {
  Colour ink = Colour::normal;
  Colour paper = Colour::normal;
  bool bold = false;
  bool faint = false;
  bool reverse = false;
};

inline constexpr Style kBold{.bold = true};
inline constexpr Style kFaint{.faint = true};
inline constexpr Style kReverse{.reverse = true};
inline constexpr Style kAccent{.ink = Colour::accent, .bold = true};
inline constexpr Style kGood{.ink = Colour::good, .bold = true};
inline constexpr Style kBad{.ink = Colour::bad, .bold = true};

}  // namespace connect4::cli::screen
