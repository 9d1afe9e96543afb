#include "cli/play/context.hpp"

#include <fmt/core.h>

#include "cli/io/console.hpp"
#include "connect4/describe.hpp"
#include "link/link.hpp"

namespace connect4::cli {

Choice PlayContext::think(const MoveRequest& request, const Limits& limits) const {
  Random random(Random(seed).next() + static_cast<std::uint64_t>(request.board.moves_played()));
  return choose_move(request.board, request.opening, parse_level(request.seat.program).value(), solver,
                     random, limits);
}

std::string PlayContext::review_command(const Game& game, std::size_t made_up) const {
  if (made_up > 0)
    return "connect4 review '" +
           format_link({.game = SavedGame{.game = game, .players = {}, .started = {}, .made_up = made_up}}) +
           "'";
  const Rules& rules = game.rules();
  std::string command = "connect4 review " + format_moves(game.moves(), {rules, first_column});
  const Rules usual = Rules::of(rules.variant());
  if (usual != Rules()) command += fmt::format(" --variant {}", to_string(rules.variant()));
  if (rules.width() != usual.width() || rules.height() != usual.height())
    command += fmt::format(" --size {}x{}", rules.width(), rules.height());
  if (rules.connect() != usual.connect()) command += fmt::format(" --connect {}", rules.connect());
  if (first_column == 0) command += " --columns-from 0";
  return command;
}

void PlayContext::print_ending(const Game& game, std::size_t made_up) const {
  if (const std::string_view cause = describe_ending(game.board()); !cause.empty()) print_note(cause);
  const std::optional<Player> winner = game.result().value().winner;
  print_line(winner ? fmt::format("Player {} Wins!", symbol(*winner)) : "The game is a draw.");
  if (is_on_terminal()) print_note("To review this game: " + review_command(game, made_up));
}

bool needs_estimating_note(const MoveRequest& request, const Choice& choice) {
  return parse_level(request.seat.program) == Level::perfect && !choice.exact;
}

}  // namespace connect4::cli
