#include "cli/output/move_text.hpp"

#include <fmt/core.h>

#include <cctype>

namespace connect4::cli {

std::string move_in_words(Player player, Action action, int first_column, std::string_view verb_ending) {
  if (action.takes_side()) return fmt::format("choose{} to play {}", verb_ending, move_word(action));
  if (action == Action::draw()) return fmt::format("take{} the draw", verb_ending);
  return fmt::format("{}{} {} {} column {}", action.is_drop() ? "play" : "pop", verb_ending, symbol(player),
                     action.is_drop() ? "in" : "from", action.column + first_column);
}

std::string why_not(const Game& game, const Opening& opening, Action move, int first_column) {
  std::string text = render(opening.objection(game, move), {first_column});
  if (text.empty()) return text;
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text + '.';
}

}  // namespace connect4::cli
