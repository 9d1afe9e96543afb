#include "json/result_json.hpp"
#include "net/protocol.hpp"
#include "net/protocol_names.hpp"

namespace connect4::cli {
namespace {

template <std::size_t Count, class Enumeration>
JsonText named(const Names<Count>& names, Enumeration value) {
  return names.at(static_cast<std::size_t>(value));
}

JsonObject json_of_control(const TimeControl& clock) {
  return {{"initial", clock.initial.count()}, {"increment", clock.increment.count()}};
}

/// Of an invitation, or of the event that records it.
template <class Terms>
JsonObject json_of_terms(const Terms& terms) {
  JsonObject json{{"rules", json_of(terms.rules)},
                  {"clock", terms.clock ? json_of_control(*terms.clock) : JsonText()}};
  return terms.opening == OpeningRule::free ? json : json.add("opening", to_string(terms.opening));
}

JsonObject json_of_action(Action action) {
  JsonObject json;
  if (!action.is_drop()) json.add("action", named(kActionNames, action.kind));
  return action.is_drop() || action.kind == Action::Kind::pop ? json.add("column", action.column + 1) : json;
}

template <class Value>
JsonObject by_side(Value value) {
  return {{"x", value(Player::x)}, {"o", value(Player::o)}};
}

}  // namespace

std::string format_request(const Request& request) {
  if (request.kind == Request::Kind::ping) return JsonObject{{"type", "ping"}}.str();
  if (request.kind == Request::Kind::command) {
    const LiveCommand& command = request.command;
    JsonObject json{{"type", named(kCommandNames, command.kind)}, {"after", command.after}};
    if (command.kind == LiveCommand::Kind::move) json.add(json_of_action(command.action));
    if (command.kind == LiveCommand::Kind::offer) json.add("offer", named(kOfferNames, command.offer));
    return json.str();
  }
  const Invitation& invitation = request.invitation;
  const bool creates = request.kind == Request::Kind::create;
  JsonObject json{{"type", creates ? "create" : "join"},
                  {"version", kProtocolVersion},
                  {"name", invitation.name},
                  {"after", request.after}};
  if (!request.secret.empty()) json.add("secret", request.secret);
  if (!creates) return json.add("game", request.game).str();
  return json.add("side", invitation.side).add(json_of_terms(invitation)).str();
}

std::string format_event(const LiveEvent& event) {
  using enum LiveEvent::Kind;
  JsonObject json{
      {"number", event.number}, {"time", event.time.count()}, {"event", named(kEventNames, event.kind)}};
  if (event.kind != ended && event.kind != restarted) json.add("side", event.side);
  if (event.kind == opened || event.kind == joined) json.add("name", event.name);
  if (event.kind == opened) json.add(json_of_terms(event));
  if (event.kind == moved) json.add(json_of_action(event.action));
  if (event.kind == offered) json.add("offer", named(kOfferNames, event.offer));
  if (event.kind == ended) json.add("result", json_of(std::optional(event.result)));
  return json.str();
}

std::string format_state(const LiveGame& live, const Presence& presence, Milliseconds now) {
  const Game& game = live.game();
  JsonText offer;
  if (const LiveEvent* const open = live.open_offer())
    offer = JsonObject{{"offer", named(kOfferNames, open->offer)}, {"side", open->side}};
  JsonText clock;
  if (live.clock()) {
    clock = json_of_control(*live.clock())
                .add(by_side([&](Player side) { return live.time_left(side, now).count(); }))
                .add("running", live.clock_runs());
  }
  const bool awaits_move = !live.has_free_seat() && !game.is_over();
  return JsonObject{
      {"round", live.round()},
      {"rules", json_of(game.rules())},
      {"free_seat", live.has_free_seat() ? JsonText(opponent(live.host_side())) : JsonText()},
      {"names", by_side([&](Player side) { return live.players().seat(side).name; })},
      {"moves", JsonStyle().columns(game.moves())},
      {"to_move", awaits_move ? JsonText(live.actor()) : JsonText()},
      {"opening", json_of(live.opening())},
      {"awaits_side", live.awaits_side()},
      {"result", json_of(game.result())},
      {"offer", offer},
      {"score", by_side([&](Player side) { return live.wins(side); }).add("draws", live.draws())},
      {"clock", clock},
      {"connected", by_side([&](Player side) { return presence.connected[static_cast<std::size_t>(side)]; })},
      {"watchers", presence.watchers}}
      .str();
}

std::string format_update(const std::string& game, const LiveGame& live, std::optional<Player> you, int after,
                          Milliseconds now, const std::string& state) {
  const auto written = [](const LiveEvent& event) { return JsonText::raw(format_event(event)); };
  return JsonObject{
      {"type", "update"},
      {"game", game},
      {"you", you},
      {"number", live.last_number()},
      {"time", now.count()},
      {"events", JsonText::list(live.events().subspan(static_cast<std::size_t>(after)), written)},
      {"state", JsonText::raw(state)}}
      .str();
}

std::string format_error(const Message& error, bool may_retry) {
  return JsonObject{{"type", "error"}, {"id", error.id}, {"error", render(error)}, {"retry", may_retry}}
      .str();
}

}  // namespace connect4::cli
