#include "game_text.hpp"

#include <string>

#include "connect4/position_reader.hpp"
#include "formats/text.hpp"

namespace connect4::wasm {
namespace {

constexpr std::size_t kMaxNameCharacters = 60;

constexpr Phrase<std::string> kNoLevel{"no_level", "there is no level called '{0}'"};
constexpr Phrase<std::string> kNoLength{"no_length", "'{0}' is not the length of a line"};
constexpr Phrase<std::string, Player> kSeatTaken{"seat_taken",
                                                 "This page has no '{0}', so a person plays {1}."};

bool can_play(const Seat& seat) { return seat.kind == Seat::Kind::person || parse_level(to_string(seat)); }

Seat seat_of(const Request& players, const std::string& side) {
  const std::string text = lower_case(trimmed(players.at(side).get<std::string>()));
  Seat seat = parse_seat(text);
  if (!can_play(seat)) throw InvalidInput(kNoLevel(printable(text, 20)));
  seat.name = printable(trimmed(players.value(side + "_name", "")), kMaxNameCharacters);
  return seat;
}

Json reading(const SavedGame& saved, const Message& note, bool order_known) {
  return Json{
      {"game", for_page(saved)}, {"note", JsonStyle::of_page().words(note)}, {"order_known", order_known}};
}

/// A game against an engine, or a level of another release, can still be studied and played on.
Json read_saved_game(std::string_view bytes) {
  SavedGame saved = parse_saved_game(bytes);
  Message note;
  for (const Player side : {Player::x, Player::o}) {
    const Seat seat = saved.players[side];
    if (can_play(seat)) continue;
    const std::string program = printable(seat.program, kMaxNameCharacters);
    saved.players[side] = {.name = seat.name.empty() ? program : seat.name};
    note = sentences({note, kSeatTaken(program, side)});
  }
  return reading(saved, note, true);
}

}  // namespace

Players players_of(const Request& players) { return {seat_of(players, "x"), seat_of(players, "o")}; }

Game game_with_ending(const Request& request) {
  Game game = game_of(request);
  if (game.is_over() || !request.contains("ending")) return game;
  const Request& ending = request.at("ending");
  const std::optional<Player> winner = side_of(ending.at("winner"));
  for (const Cause cause : kCauses) {
    if (ending.at("cause").get<std::string>() == to_string(cause)) game.end({winner, cause});
  }
  return game;
}

Json read_fields(const Request& fields) {
  const std::string connect = fields.at("connect");
  const std::optional<int> length = parse_int(trimmed(connect));
  if (!length) throw InvalidInput(kNoLength(printable(connect, 20)));
  const Rules rules =
      parse_rules(fields.at("size").get<std::string>(), *length, fields.value("variant", "standard"));
  SavedGame saved;
  saved.game = parse_game(fields.at("moves").get<std::string>(), {rules});
  saved.players = players_of(fields);
  saved.opening = opening_of(fields);
  saved.opening.check(saved.game);
  return for_page(saved);
}

Json read_text(std::string_view bytes, const Rules& rules) {
  if (looks_like_saved_game(bytes)) return read_saved_game(bytes);
  const PositionRecord record = read_game(bytes, {.notation = {rules}});
  const Position& position = record.position.value();
  SavedGame saved;
  saved.game = Game(position.board.rules(), position.moves);
  saved.players = {{.name = record.names[0]}, {.name = record.names[1]}};
  saved.preset_moves = position.moves.size();
  return reading(saved, record.note, record.order_known());
}

}  // namespace connect4::wasm
