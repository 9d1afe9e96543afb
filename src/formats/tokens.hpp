#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "connect4/notation.hpp"

namespace connect4::formats {

/// The words of a move list, which white space, commas and semicolons separate. Quotes, brackets and a
/// closing full stop are dropped.
std::vector<std::string_view> split_words(std::string_view text);

/// The position of a move list that has been split into words. Throws InvalidInput.
Position position_of(std::span<const std::string_view> words, const Notation& notation);

}  // namespace connect4::formats
