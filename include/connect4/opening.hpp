#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "connect4/game.hpp"
#include "connect4/message.hpp"

namespace connect4 {

enum class OpeningRule : std::uint8_t { free, pie, swap };

inline constexpr std::array kOpeningRules{OpeningRule::free, OpeningRule::pie, OpeningRule::swap};

/// As for a Variant.
std::string_view to_string(OpeningRule rule);
std::optional<OpeningRule> parse_opening_rule(std::string_view name);
std::string_view title_of(OpeningRule rule);
std::string_view describe(OpeningRule rule);

/// A fair start: the first person plays some discs, and the second chooses a side. It changes who sits where
/// and nothing on the board, so it is no part of Rules. Until the choice, the first person has the seat of x.
struct Opening {
  OpeningRule rule = OpeningRule::free;
  /// The side that the second person chose.
  std::optional<Player> taken = {};

  /// How many discs the first person plays.
  int discs() const { return rule == OpeningRule::swap ? 3 : rule == OpeningRule::pie ? 1 : 0; }
  bool is_pending() const { return rule != OpeningRule::free && !taken; }
  bool awaits_side(const Board& board) const { return is_pending() && board.moves_played() == discs(); }
  /// The seat that acts next.
  Player actor(const Board& board) const;
  /// True if the two have changed seats.
  bool has_swapped() const { return taken == Player::x; }

  /// Throws InvalidInput unless the game can have come this far.
  void check(const Game& game) const;
  /// Plays a move, or records the choice of a side; the result's `player` is then o. Throws IllegalMove and
  /// changes nothing.
  Move apply(Game& game, Action action);
  /// Why `apply` would refuse the move; empty if it would not.
  Message objection(const Game& game, Action move) const;

  friend bool operator==(const Opening&, const Opening&) = default;
};

}  // namespace connect4
