#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "connect4/action.hpp"

/// Lists for people.
namespace connect4 {

template <class Items, class Format>
std::string joined(const Items& items, std::string_view separator, Format format) {
  std::string text;
  std::string_view gap;
  for (const auto& item : items) {
    text.append(gap).append(format(item));
    gap = separator;
  }
  return text;
}

/// "4 3 5", with the columns numbered from `first_column`.
inline std::string column_list(const std::vector<Action>& columns, int first_column,
                               std::string_view separator = " ") {
  return joined(columns, separator, [=](Action move) { return move_word(move, first_column); });
}

}  // namespace connect4
