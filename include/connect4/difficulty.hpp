#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace connect4 {

/// How hard the right move is to see, in bands of the shallowest search that finds it.
enum class Difficulty : std::uint8_t { beginner, easy, medium, hard, expert };

inline constexpr std::array kDifficulties{Difficulty::beginner, Difficulty::easy, Difficulty::medium,
                                          Difficulty::hard, Difficulty::expert};

/// The enumerator's name.
std::string_view to_string(Difficulty difficulty);
std::optional<Difficulty> difficulty_named(std::string_view name);

}  // namespace connect4
