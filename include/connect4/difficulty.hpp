#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace connect4 {

/// How hard the right move is to see, in bands of `depth_to_find` (sight.hpp).
enum class Difficulty : std::uint8_t {
  beginner,  ///< depth 1 or 2: take a win, or block one
  easy,      ///< 3 or 4: make a double threat, or prevent one
  medium,    ///< 5 to 8
  hard,      ///< 9 to 12
  expert,    ///< deeper
};

inline constexpr std::array kDifficulties{Difficulty::beginner, Difficulty::easy, Difficulty::medium,
                                          Difficulty::hard, Difficulty::expert};

/// The band of a depth. Empty, like the result of `depth_to_find`, means deeper than 12.
constexpr Difficulty difficulty_at(std::optional<int> depth) {
  if (!depth || *depth > 12) return Difficulty::expert;
  if (*depth > 8) return Difficulty::hard;
  if (*depth > 4) return Difficulty::medium;
  return *depth > 2 ? Difficulty::easy : Difficulty::beginner;
}

/// The enumerator's name.
std::string_view to_string(Difficulty difficulty);
std::optional<Difficulty> parse_difficulty(std::string_view name);

}  // namespace connect4
