#pragma once

#include <optional>
#include <string>
#include <vector>

#include "connect4/game.hpp"
#include "connect4/random.hpp"

namespace connect4::testing {

/// Rules that the solver takes, chosen for their corners: odd heights and cell counts, 64 and 128 bits, the
/// widest and tallest boards, every line length, and lines that fit only one way or not at all.
std::vector<Rules> varied_rules();

/// A random unfinished game with `empty` cells left, unless the rules make that too rare.
std::optional<Game> random_ending(Random& random, const Rules& rules, int empty);

/// The options and moves that give `connect4 solve` the game, for a failure message.
std::string solve_arguments(const Game& game);

}  // namespace connect4::testing
