#pragma once

#include <span>
#include <string>
#include <vector>

#include "connect4/rules.hpp"
#include "plan.hpp"

// The coach's vocabulary. Everything here counts columns and rows from 1.

namespace connect4::coach {

/// "x"
std::string name(Player player);
/// "column 3 row 2"
std::string name(Cell cell);
/// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& items);
/// "column 3", "columns 3 and 5", "columns 1, 3 and 5"
std::string name_columns(const std::vector<int>& columns);
/// "1 move", "3 moves"
std::string count_moves(int moves);
/// "x 4, o 3, x 5"
std::string name_moves(Player first, std::span<const int> columns);
/// "odd threat at column 3 row 3"
std::string name_threat(Cell cell);
std::string capitalised(std::string text);

/// What a plan does, such as {"make", " two threats at once"}: the verb takes an "s" after "it".
struct Deed {
  std::string verb;
  std::string rest;
};
Deed deed_of(const Plan& plan);
/// The sentences that show a plan on the board. `first_move_named` leaves out a line of just that move.
std::string detail_of(const Plan& plan, bool first_move_named);

}  // namespace connect4::coach
