#include "levels.hpp"

#include <algorithm>

namespace connect4 {
namespace bots {
namespace {

constexpr int kNoHorizon = Rules::kMaxSide * Rules::kMaxSide;

// benchmarks/ladder measures the gaps between these rows. Any change here changes the games that seeds
// replay.
// clang-format off
constexpr std::array<LevelRow, kLevels.size()> kRows{{
    //                                                          horizon        nodes noise centre rows diagonals opening
    {"beginner", "Looks one move ahead, often misses a line",  {2,                100,  200,    12,  25,       60},  0},
    {"easy",     "Makes simple traps, can miss a diagonal",    {3,                100,  100,     8,   0,       25},  0},
    {"medium",   "Always blocks, and sees simple traps",       {4,              1'000,   70,     4,   0,        0},  0},
    {"hard",     "Looks three moves ahead",                    {6,              5'000,   30,     0,   0,        0},  0},
    {"expert",   "Looks five moves ahead",                     {10,            20'000,   12,     0,   0,        0},  0},
    {"master",   "Searches deeply and seldom errs",            {kNoHorizon,   100'000,    6,     0,   0,        0},  0},
    {"perfect",  "Never errs, and sets traps when it is behind", {kNoHorizon, 2'000'000,    2,     0,   0,        0},  0},
}};
// clang-format on

}  // namespace

const LevelRow& row_of(Level level) { return kRows.at(static_cast<std::size_t>(level)); }

}  // namespace bots

std::string_view to_string(Level level) { return bots::row_of(level).name; }

std::string_view describe(Level level) { return bots::row_of(level).description; }

std::optional<Level> parse_level(std::string_view name) {
  const auto same_letter = [](char given, char lower) {
    return given == lower || given == lower - 'a' + 'A';
  };
  for (const Level level : kLevels) {
    const std::string_view known = to_string(level);
    if (std::equal(name.begin(), name.end(), known.begin(), known.end(), same_letter)) return level;
  }
  return std::nullopt;
}

}  // namespace connect4
