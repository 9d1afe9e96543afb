#pragma once

#include <optional>

namespace connect4::cli::screen {

/// A lower-case character, one of the constants below, or a click on a column or on an item of a list.
using Key = int;

inline constexpr Key kEnter = '\n';
inline constexpr Key kEscape = 27;
inline constexpr Key kUp = 256;
inline constexpr Key kDown = 257;
inline constexpr Key kLeft = 258;
inline constexpr Key kRight = 259;
inline constexpr Key kHome = 260;
inline constexpr Key kEnd = 261;
/// Only the terminal gives this one; the canvas turns it into whatever was clicked.
inline constexpr Key kClick = 262;

inline constexpr Key kFirstColumnKey = 300;
inline constexpr Key kFirstItemKey = 400;

constexpr Key column_key(int column) { return kFirstColumnKey + column; }
constexpr Key item_key(int index) { return kFirstItemKey + index; }
constexpr std::optional<int> clicked_column(Key key) {
  return key >= kFirstColumnKey && key < kFirstItemKey ? std::optional(key - kFirstColumnKey) : std::nullopt;
}
constexpr std::optional<int> clicked_item(Key key) {
  return key >= kFirstItemKey ? std::optional(key - kFirstItemKey) : std::nullopt;
}

}  // namespace connect4::cli::screen
