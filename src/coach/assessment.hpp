#pragma once

#include <optional>
#include <vector>

#include "connect4/coach.hpp"
#include "proving.hpp"

namespace connect4::coach {

/// The value of every move in one unfinished position.
struct Assessment {
  Board board;
  ColumnValues columns;
  /// The columns with the top value, from left to right.
  std::vector<Action> best;
  /// The value of the position for the side to move.
  Value value;

  /// The value of a legal move.
  const Value& of(Action move) const;
  bool is_best(Action action) const;
  /// The columns that keep the outcome, or seem to, from left to right.
  std::vector<Action> keeps() const;
  /// Those that are proved to. There may be none, where the value is known from the position before.
  std::vector<Action> proved_keeps() const;
  /// True if every move has its exact score.
  bool is_exact() const;
};

/// Proves what the budget allows and estimates the rest. Empty if the request is stopped.
std::optional<Assessment> assess(Oracle& oracle, const Board& board);

}  // namespace connect4::coach
