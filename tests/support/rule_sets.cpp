#include "support/rule_sets.hpp"

#include "support/positions.hpp"

namespace connect4::testing {

std::vector<Rules> varied_rules() {
  return {{7, 6},    {4, 4},    {5, 4},    {4, 5},    {5, 5},     {6, 5},     {6, 6},     {6, 7},
          {7, 5},    {7, 7},    {8, 7},    {7, 8},    {9, 5},     {11, 4},    {16, 4},    {4, 16},
          {4, 4, 3}, {5, 4, 3}, {4, 5, 3}, {7, 6, 5}, {9, 6, 5},  {7, 7, 5},  {8, 8, 5},  {6, 5, 6},
          {4, 4, 5}, {9, 9, 6}, {8, 9, 7}, {9, 7, 8}, {16, 7, 6}, {8, 15, 6}, {10, 11, 6}};
}

std::optional<Game> random_ending(Random& random, const Rules& rules, int empty) {
  const int discs = std::max(0, rules.cells() - empty);
  const Game game = random_open_game(random, rules, discs);
  return game.board().discs() == discs ? std::optional(game) : std::nullopt;
}

std::string solve_arguments(const Game& game) {
  const Rules& rules = game.rules();
  std::string text = "--size " + std::to_string(rules.width()) + "x" + std::to_string(rules.height()) +
                     " --connect " + std::to_string(rules.connect());
  char separator = ' ';
  for (const Action move : game.moves()) {
    text += separator + move_word(move);
    separator = ',';
  }
  return text;
}

}  // namespace connect4::testing
