#pragma once

#include <cstdint>
#include <string>

#include "connect4/bots.hpp"
#include "connect4/message.hpp"
#include "connect4/notation.hpp"
#include "connect4/session.hpp"

namespace connect4::cli {

/// What the plain game and the full-screen app both need besides the game.
struct PlayContext {
  Solver& solver;
  std::uint64_t seed = 0;
  int first_column = 1;

  /// The computer's move. It depends on the seed and the position alone, so taking a move back and playing it
  /// again gets the same reply, and a resumed game goes on as it would have.
  Choice think(const MoveRequest& request, const Limits& limits) const;

  /// A column as the user counts it.
  std::string column_name(int column) const { return std::to_string(column + first_column); }
  /// "played column 4"
  std::string deed(Action action) const { return words(deed_of(action)); }
  /// The coach's sentences, with columns as the user counts them.
  std::string words(const Message& message) const { return render(message, {first_column}); }
  /// The command that reviews a game. `made_up` is as in SavedGame.
  std::string review_command(const Game& game, std::size_t made_up = 0) const;
  /// The last lines of a finished game.
  void print_ending(const Game& game, std::size_t made_up = 0) const;
};

inline constexpr std::string_view kNoHintsYet = "Hints begin once the sides are chosen.";

/// What to tell the user about a move of the level `perfect` that is not.
inline constexpr std::string_view kEstimatingNote =
    "Exact play is out of reach here, so the computer is estimating.";
bool needs_estimating_note(const MoveRequest& request, const Choice& choice);

}  // namespace connect4::cli
