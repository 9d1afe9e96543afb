#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "connect4/game.hpp"
#include "connect4/random.hpp"

namespace connect4::testing {

/// The game of a move list of single digits, the leftmost column being `first_column`.
Game game_of(std::string_view digits, const Rules& rules = {}, char first_column = '1');
Board board_of(std::string_view digits, const Rules& rules = {}, char first_column = '1');

/// Any valid rules with sides up to `max_side`.
Rules random_rules(Random& random, int max_side = Rules::kMaxSide);
/// Uniformly random moves, to the end of the game.
Game random_game(Random& random, const Rules& rules);
/// An unfinished game of `ply` random moves, as far as possible ones that neither win nor allow a win, so
/// that the position needs a search. Shorter only where the rules make such a game very rare.
Game random_open_game(Random& random, const Rules& rules, int ply);

/// A file of the outside test data, or nothing on a machine without it.
std::optional<std::filesystem::path> outside_data(std::string_view relative_path);

}  // namespace connect4::testing
