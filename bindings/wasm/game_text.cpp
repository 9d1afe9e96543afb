#include "game_text.hpp"

#include <string>

#include "connect4/position_reader.hpp"
#include "formats/text.hpp"
#include "link/link.hpp"

namespace connect4::wasm {
namespace {

constexpr std::size_t kMaxNameCharacters = 60;

constexpr Phrase<std::string> kNoLevel{"no_level", "there is no level called '{0}'"};
constexpr Phrase<std::string, Player> kSeatTaken{"seat_taken",
                                                 "This page has no '{0}', so a person plays {1}."};

bool can_play(const Seat& seat) { return seat.kind == Seat::Kind::person || parse_level(to_string(seat)); }

Seat seat_of(const Request& players, const std::string& side) {
  Seat seat = parse_seat(lower_case(trimmed(players.at(side).get<std::string>())));
  seat.name = printable(trimmed(players.value(side + "_name", "")), kMaxNameCharacters);
  return seat;
}

Players playable(Players players) {
  for (const Player side : {Player::x, Player::o}) {
    if (!can_play(players[side])) throw InvalidInput(kNoLevel(printable(to_string(players[side]), 20)));
  }
  return players;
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

Players players_of(const Request& players) {
  return playable({seat_of(players, "x"), seat_of(players, "o")});
}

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

Json read_link(const std::string& text, const Rules& rules) {
  const std::optional<Link> link = find_link(text, rules);
  if (!link) return {};
  Json json{{"view", link->view}};
  if (!link->live.empty()) json["live"] = link->live;
  if (link->ply) json["ply"] = *link->ply;
  if (link->cells) json["cells"] = *link->cells;
  for (const auto& [name, value] : link->choice)
    json["puzzle"][name] = Link::is_number(name) ? Json(std::stoll(value)) : Json(value);
  if (!link->game) return json;
  playable(link->game->players);
  json["game"] = for_page(*link->game);
  return json;
}

Json write_link(const Request& fields) {
  Link link{.live = fields.value("live", ""), .view = fields.at("view")};
  if (fields.contains("ply")) link.ply = fields.at("ply").get<std::size_t>();
  if (fields.contains("cells")) link.cells = fields.at("cells").get<std::string>();
  const Request choice = fields.value("puzzle", Request::object());
  for (auto field = choice.begin(); field != choice.end(); ++field)
    link.choice[field.key()] =
        field->is_string() ? field->get<std::string>() : std::to_string(field->get<long long>());
  if (fields.contains("game")) {
    const Request& game = fields.at("game");
    const Request& players = game.at("players");
    link.game = {game_of(game), {seat_of(players, "x"), seat_of(players, "o")}, {}, 0, {}, opening_of(game)};
    link.game->made_up = game.value("made_up", 0U);
  }
  return format_link(link);
}

Json read_text(std::string_view bytes, const Rules& rules, const std::string& to_move) {
  if (looks_like_saved_game(bytes)) return read_saved_game(bytes);
  PositionRecord record;
  try {
    record = read_game(bytes, {.notation = {rules}, .to_move = to_move});
  } catch (const InvalidInput& error) {
    const Message cause = error.message();
    if (cause.id != kTurnInDoubt.id) throw;
    const auto side = [&](std::size_t index) { return std::get<std::string>(cause.arguments[index].value); };
    return {{"doubt", render(std::get<Message>(cause.arguments[0].value))},
            {"sides", Json::array({side(1), side(3)})}};
  }
  const Position& position = record.position.value();
  SavedGame saved;
  saved.game = Game(position.board.rules(), position.moves);
  saved.players = {{.name = record.names[0]}, {.name = record.names[1]}};
  saved.preset_moves = position.moves.size();
  return reading(saved, record.note, record.order_known());
}

}  // namespace connect4::wasm
