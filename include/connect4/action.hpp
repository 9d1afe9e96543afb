#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "connect4/rules.hpp"

namespace connect4 {

struct Message;

/// A move as a player chooses it. A column converts to the drop there, so `board.play(3)` works.
struct Action {
  /// `pop` and `draw` are PopOut's. The last two choose a side in an Opening, and are no moves of a Game.
  enum class Kind : std::uint8_t { drop, pop, draw, take_x, take_o };

  Kind kind = Kind::drop;
  int column = 0;

  constexpr Action() = default;
  constexpr Action(int dropped_in) : column(dropped_in) {}
  constexpr Action(Kind of_kind, int in_column) : kind(of_kind), column(in_column) {}

  static constexpr Action drop(int column) { return {Kind::drop, column}; }
  static constexpr Action pop(int column) { return {Kind::pop, column}; }
  static constexpr Action draw() { return {Kind::draw, 0}; }
  static constexpr Action take(Player side) { return {side == Player::x ? Kind::take_x : Kind::take_o, 0}; }

  constexpr bool is_drop() const { return kind == Kind::drop; }
  constexpr bool takes_side() const { return kind == Kind::take_x || kind == Kind::take_o; }

  /// For tables, Python and the page: a drop is its column, a pop 16 more, the draw 32, and the sides 33
  /// and 34.
  constexpr int number() const {
    if (kind == Kind::drop || kind == Kind::pop)
      return kind == Kind::drop ? column : Rules::kMaxSide + column;
    return (2 * Rules::kMaxSide) + static_cast<int>(kind) - static_cast<int>(Kind::draw);
  }
  /// The move with that `number`. A number that is nothing else is a drop.
  static constexpr Action of(int number) {
    const int past_draw = number - draw().number();
    if (number < Rules::kMaxSide || past_draw > 2) return drop(number);
    if (past_draw < 0) return pop(number - Rules::kMaxSide);
    return past_draw == 0 ? draw() : take(past_draw == 1 ? Player::x : Player::o);
  }

  friend constexpr auto operator<=>(const Action&, const Action&) = default;
};

/// A value for each move that can be played. Going through it gives the drops first, from left to right.
template <class Value>
class ByMove {
 public:
  using value_type = std::optional<Value>;
  using const_iterator = typename std::vector<value_type>::const_iterator;

  ByMove() = default;
  explicit ByMove(const Rules& rules)
      : slots_(rules.has_pops() ? Action::draw().number() + 1 : rules.width()) {}

  /// Throws std::out_of_range for a move that the rules do not know.
  value_type& operator[](Action move) { return slots_.at(move.number()); }
  const value_type& operator[](Action move) const { return slots_.at(move.number()); }
  bool empty() const { return slots_.empty(); }
  std::size_t size() const { return slots_.size(); }
  const_iterator begin() const { return slots_.begin(); }
  const_iterator end() const { return slots_.end(); }

  friend bool operator==(const ByMove&, const ByMove&) = default;

 private:
  std::vector<value_type> slots_;
};

/// Every move that the rules know: the drops, the pops and the draw.
std::vector<Action> all_moves(const Rules& rules);

/// A move as it is written: "4", "p4" or "draw"; "x" or "o" for the choice of a side.
std::string move_word(Action action, int first_column = 1);
/// "played column 4", "popped column 4", "took the draw" or "chose to play x".
Message deed_of(Action action);

}  // namespace connect4
