#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "connect4/rules.hpp"

namespace connect4 {

/// Who plays one side.
struct Seat {
  enum class Kind : std::uint8_t { person, level, engine };

  Kind kind = Kind::person;
  /// The level's name, which this release need not know, or the command that starts the engine.
  std::string program = {};
  /// What to call whoever sits here; may be empty. It is somebody's text.
  std::string name = {};

  static Seat level(std::string_view name) { return {Kind::level, std::string(name)}; }

  friend bool operator==(const Seat&, const Seat&) = default;
};

/// "human" is a person, "ugi:COMMAND" an engine, and anything else a level.
Seat parse_seat(std::string_view text);
/// The text that `parse_seat` reads. It leaves out the name.
std::string to_string(const Seat& seat);

/// The two seats of a game.
struct Players {
  Seat x = {};
  Seat o = {};

  Seat& operator[](Player side) { return side == Player::x ? x : o; }
  const Seat& operator[](Player side) const { return side == Player::x ? x : o; }
  /// The same two, each on the other side.
  Players swapped() const { return {o, x}; }
  bool is_human(Player side) const { return (*this)[side].kind == Seat::Kind::person; }
  /// 0, 1 or 2.
  int humans() const { return (is_human(Player::x) ? 1 : 0) + (is_human(Player::o) ? 1 : 0); }

  friend bool operator==(const Players&, const Players&) = default;
};

}  // namespace connect4
