#include "cli/live/words.hpp"

#include <fmt/core.h>

namespace connect4::cli {

std::string live_name(const LiveGame& live, Player side) {
  const std::string name = live.players().seat(side).name;
  return name.empty() ? fmt::format("Player {}", symbol(side)) : fmt::format("{} ({})", name, symbol(side));
}

std::string event_words(const LiveGame& live, const LiveEvent& event) {
  const std::string who = live_name(live, event.side);
  switch (event.kind) {
    case LiveEvent::Kind::opened:
      return "";
    case LiveEvent::Kind::moved:
      return event.action.takes_side() ? "The second player " + render(deed_of(event.action)) + "." : "";
    case LiveEvent::Kind::joined:
      return who + " has joined.";
    case LiveEvent::Kind::offered:
      if (event.offer == Offer::takeback) return who + " asks to take a move back.";
      return who + (event.offer == Offer::draw ? " offers a draw." : " offers a rematch.");
    case LiveEvent::Kind::declined:
      return who + " declines.";
    case LiveEvent::Kind::took_back:
      return who + " takes a move back.";
    case LiveEvent::Kind::restarted:
      return fmt::format("Game {}: the first move changes hands.", live.round());
    case LiveEvent::Kind::ended:
      break;
  }
  if (!event.result.winner) return "A draw is agreed.";
  return live_name(live, opponent(*event.result.winner)) +
         (event.result.cause == Cause::time ? " has run out of time." : " resigns.");
}

std::string waiting_words(const GameLink& link) {
  return link.server.is_local()
             ? "Waiting for your friend. With that address, the link works only on this machine."
             : "Waiting for your friend to open the link.";
}

std::string clock_words(Milliseconds left) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace connect4::cli
