#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "connect4/board.hpp"
#include "connect4/difficulty.hpp"
#include "connect4/score.hpp"

namespace connect4 {

/// What a puzzle is about. `describe` gives the test that the board has to pass.
enum class Theme : std::uint8_t {
  win_in_one,
  block,
  double_threat,
  stacked_threats,
  forcing_line,
  quiet_move,
  defence,
  under_threat,
  zugzwang,
  odd_threat,
  even_threat,
  hold_the_draw,
  opening,
  endgame,
};

inline constexpr std::array kThemes{Theme::win_in_one,      Theme::block,        Theme::double_threat,
                                    Theme::stacked_threats, Theme::forcing_line, Theme::quiet_move,
                                    Theme::defence,         Theme::under_threat, Theme::zugzwang,
                                    Theme::odd_threat,      Theme::even_threat,  Theme::hold_the_draw,
                                    Theme::opening,         Theme::endgame};

/// The enumerator's name, with hyphens.
std::string_view to_string(Theme theme);
std::optional<Theme> parse_theme(std::string_view name);
/// One sentence.
std::string_view describe(Theme theme);

/// The easiest and the hardest at which games hold the theme often enough to look for it.
std::pair<Difficulty, Difficulty> difficulties_of(Theme theme);

/// The themes of an unfinished position, given its outcome and perfect play to the end of the game.
std::vector<Theme> themes_of(const Board& board, Outcome goal, const std::vector<Action>& solution);

}  // namespace connect4
