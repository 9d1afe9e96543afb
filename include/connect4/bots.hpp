#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "connect4/board.hpp"
#include "connect4/limits.hpp"
#include "connect4/opening.hpp"
#include "connect4/random.hpp"
#include "connect4/solver.hpp"

namespace connect4 {

/// The computer opponents, weakest first.
enum class Level : std::uint8_t { beginner, easy, medium, hard, expert, master, perfect };

inline constexpr std::array kLevels{Level::beginner, Level::easy,   Level::medium, Level::hard,
                                    Level::expert,   Level::master, Level::perfect};

/// "beginner" to "perfect".
std::string_view to_string(Level level);
/// The level of that name, in either letter case.
std::optional<Level> parse_level(std::string_view name);
/// How the level plays, in a few words for a menu.
std::string_view describe(Level level);

/// A level's move.
struct Choice {
  Action move;
  /// True if the move is proved to keep the outcome and, in a won position, to win by the shortest way.
  /// Otherwise it rests on an estimate: from `perfect`, that means that exact play was out of reach.
  bool exact = false;
  /// False if the caller's limits cut the level's thinking short. The move is then the best found so far.
  bool complete = true;
  std::uint64_t nodes = 0;
};

/// Picks a legal move on any board. Throws IllegalMove if the game is over.
///
/// Each level has its own node budget, so `limits` can be left empty. A complete choice depends only on the
/// board, the level and the one number that it draws from `random`: never on the machine, or on the solver's
/// threads, memory or past. The solver is asked only about the standard game, and only by the top levels.
///
/// A `max_depth` short of the end of the game shortens the level's horizon and keeps it from the solver.
Choice choose_move(const Board& board, Level level, Solver& solver, Random& random, const Limits& limits = {},
                   std::optional<int> max_depth = {});

/// The same in a game that has an opening. While that is pending, every level plays its discs so as to leave
/// the game as level as it can, and chooses the side that it takes to be ahead.
Choice choose_move(const Board& board, const Opening& opening, Level level, Solver& solver, Random& random,
                   const Limits& limits = {});

}  // namespace connect4
