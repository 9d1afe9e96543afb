#include "live/protocol.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "json/result_json.hpp"
#include "link/link.hpp"

namespace connect4 {
namespace {

using Parsed = nlohmann::json;

// How each enumeration is spelt, in the order of its values.
constexpr std::array kSideNames{"x", "o"};
constexpr std::array kOfferNames{"draw", "takeback", "rematch"};
constexpr std::array kActionNames{"drop", "pop", "draw", "take_x", "take_o"};
constexpr std::array kCommandNames{"move", "resign", "offer", "accept", "decline"};
constexpr std::array kEventNames{"opened",   "joined",    "moved", "offered",
                                 "declined", "took_back", "ended", "restarted"};

constexpr Phrase<> kNotAnObject{"bad_message", "a message must be one JSON object"};
constexpr Phrase<std::string> kBadField{"bad_message", "the field '{0}' is missing or not valid"};
constexpr Phrase<long long> kNameTooLong{"name_too_long", "a name may have {0} characters at most"};
constexpr Phrase<long long> kOtherVersion{"other_version", "this server speaks version {0} of the protocol"};

/// What a double holds exactly, which leaves room for sums.
constexpr long long kLargestTime = 1LL << 53;

InvalidInput bad(const char* field) { return InvalidInput(kBadField(field)); }

Parsed object_in(std::string_view text) {
  Parsed json = Parsed::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) throw InvalidInput(kNotAnObject());
  return json;
}

/// Null if it is missing.
const Parsed& field(const Parsed& object, const char* name) {
  static const Parsed kNull;
  const auto found = object.find(name);
  return found == object.end() ? kNull : *found;
}

bool has(const Parsed& object, const char* name) { return !field(object, name).is_null(); }

const std::string& text_of(const Parsed& object, const char* name) {
  const Parsed& value = field(object, name);
  if (!value.is_string()) throw bad(name);
  return value.get_ref<const std::string&>();
}

long long number_of(const Parsed& object, const char* name, long long most) {
  const Parsed& value = field(object, name);
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > static_cast<std::uint64_t>(most))
    throw bad(name);
  return value.get<long long>();
}

int count_of(const Parsed& object, const char* name) {
  return static_cast<int>(number_of(object, name, 1000000));
}

Milliseconds time_of(const Parsed& object, const char* name) {
  return Milliseconds(number_of(object, name, kLargestTime));
}

template <class Enumeration>
Enumeration one_of(std::span<const char* const> names, const Parsed& object, const char* name) {
  const auto found = std::find(names.begin(), names.end(), text_of(object, name));
  if (found == names.end()) throw bad(name);
  return static_cast<Enumeration>(found - names.begin());
}

std::optional<Player> side_if_any(const Parsed& object, const char* name) {
  return has(object, name) ? std::optional(one_of<Player>(kSideNames, object, name)) : std::nullopt;
}

std::string name_in(const Parsed& object) {
  return has(object, "name") ? checked_name(text_of(object, "name")) : "";
}

Action action_in(const Parsed& object) {
  Action action{
      has(object, "action") ? one_of<Action::Kind>(kActionNames, object, "action") : Action::Kind::drop, 0};
  if (action.is_drop() || action.kind == Action::Kind::pop) action.column = count_of(object, "column") - 1;
  return action;
}

template <class Value>
Value parsed_or_first(std::optional<Value> (*parse)(std::string_view), const Parsed& object,
                      const char* name) {
  const std::optional<Value> value = has(object, name) ? parse(text_of(object, name)) : Value();
  if (!value) throw bad(name);
  return *value;
}

std::string game_in(const Parsed& object) {
  if (!is_game_id(text_of(object, "game"))) throw bad("game");
  return text_of(object, "game");
}

Invitation invitation_in(const Parsed& object) {
  Invitation invitation{.side = side_if_any(object, "side").value_or(Player::x), .name = name_in(object)};
  if (const Parsed& rules = field(object, "rules"); !rules.is_null())
    invitation.rules = {count_of(rules, "width"), count_of(rules, "height"), count_of(rules, "connect"),
                        parsed_or_first(parse_variant, rules, "variant")};
  invitation.opening = parsed_or_first(parse_opening_rule, object, "opening");
  if (const Parsed& clock = field(object, "clock"); !clock.is_null()) {
    invitation.clock = TimeControl{time_of(clock, "initial"), time_of(clock, "increment")};
    invitation.clock->check();
  }
  return invitation;
}

Result result_in(const Parsed& object) {
  const Parsed& result = field(object, "result");
  for (const Cause cause : kCauses) {
    if (to_string(cause) == text_of(result, "cause")) return {side_if_any(result, "winner"), cause};
  }
  throw bad("cause");
}

LiveEvent event_in(const Parsed& json) {
  using enum LiveEvent::Kind;
  const Invitation terms = invitation_in(json);
  LiveEvent event{.kind = one_of<LiveEvent::Kind>(kEventNames, json, "event"),
                  .side = terms.side,
                  .name = terms.name,
                  .rules = terms.rules,
                  .clock = terms.clock,
                  .opening = terms.opening,
                  .number = count_of(json, "number"),
                  .time = time_of(json, "time")};
  if (event.kind == moved) event.action = action_in(json);
  if (event.kind == offered) event.offer = one_of<Offer>(kOfferNames, json, "offer");
  if (event.kind == ended) event.result = result_in(json);
  return event;
}

template <class Enumeration>
const char* spelt(std::span<const char* const> names, Enumeration value) {
  return names[static_cast<std::size_t>(value)];
}

Json clock_json(const std::optional<TimeControl>& clock) {
  return clock ? Json{{"initial", clock->initial.count()}, {"increment", clock->increment.count()}} : Json();
}

/// Of an invitation, or of the event that records it.
template <class Terms>
void add_terms(Json& json, const Terms& terms) {
  json["rules"] = json_of(terms.rules);
  json["clock"] = clock_json(terms.clock);
  if (terms.opening != OpeningRule::free) json["opening"] = to_string(terms.opening);
}

void add_action(Json& json, Action action) {
  if (!action.is_drop()) json["action"] = spelt(kActionNames, action.kind);
  if (action.is_drop() || action.kind == Action::Kind::pop) json["column"] = action.column + 1;
}

Json event_json(const LiveEvent& event) {
  using enum LiveEvent::Kind;
  Json json{
      {"number", event.number}, {"time", event.time.count()}, {"event", spelt(kEventNames, event.kind)}};
  if (event.kind != ended && event.kind != restarted) json["side"] = event.side;
  if (event.kind == opened || event.kind == joined) json["name"] = event.name;
  if (event.kind == opened) add_terms(json, event);
  if (event.kind == moved) add_action(json, event.action);
  if (event.kind == offered) json["offer"] = spelt(kOfferNames, event.offer);
  if (event.kind == ended) json["result"] = json_of(std::optional(event.result));
  return json;
}

std::string written(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

bool is_secret(std::string_view text) {
  return text.size() >= 32 && text.size() <= 64 &&
         lower_case(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

std::string checked_name(std::string_view name) {
  name = trimmed(name);
  std::string safe = printable(name, kMostNameCharacters);
  if (safe != printable(name, kMostNameCharacters + 4)) throw InvalidInput(kNameTooLong(kMostNameCharacters));
  return safe;
}

Request parse_request(std::string_view text) {
  const Parsed json = object_in(text);
  const std::string& type = text_of(json, "type");
  if (type == "ping") return {.wants_time = field(json, "time") == true};
  if (type == "withdraw") return {.kind = Request::Kind::withdraw};
  if (type != "create" && type != "join") {
    LiveCommand command{one_of<LiveCommand::Kind>(kCommandNames, json, "type"), count_of(json, "after")};
    if (command.kind == LiveCommand::Kind::move) command.action = action_in(json);
    if (command.kind == LiveCommand::Kind::offer) command.offer = one_of<Offer>(kOfferNames, json, "offer");
    return {.kind = Request::Kind::command, .command = command};
  }
  if (has(json, "version") && count_of(json, "version") != kProtocolVersion)
    throw Unsupported(kOtherVersion(kProtocolVersion));
  Request request{.kind = type == "create" ? Request::Kind::create : Request::Kind::join,
                  .invitation = invitation_in(json)};
  if (type == "join") request.game = game_in(json);
  if (type == "create" || has(json, "secret")) {
    request.secret = text_of(json, "secret");
    if (!is_secret(request.secret)) throw bad("secret");
  }
  if (has(json, "after")) request.after = count_of(json, "after");
  return request;
}

Reply parse_reply(std::string_view text) {
  const Parsed json = object_in(text);
  Reply reply;
  if (text_of(json, "type") == "error") {
    reply.kind = Reply::Kind::error;
    reply.error_id = text_of(json, "id");
    reply.error = printable(text_of(json, "error"), 200);
    reply.may_retry = field(json, "retry") == true;
  } else if (text_of(json, "type") == "pong") {
    reply.kind = Reply::Kind::pong;
    if (has(json, "time")) reply.now = time_of(json, "time");
  } else if (text_of(json, "type") == "update") {
    reply.kind = Reply::Kind::update;
    reply.game = game_in(json);
    reply.you = side_if_any(json, "you");
    reply.number = count_of(json, "number");
    reply.now = time_of(json, "time");
    for (const Parsed& event : field(json, "events")) reply.events.push_back(event_in(event));
    const Parsed& connected = field(field(json, "state"), "connected");
    reply.presence = {{field(connected, "x") == true, field(connected, "o") == true},
                      count_of(field(json, "state"), "watchers")};
  }
  return reply;
}

LiveEvent parse_live_event(std::string_view text) { return event_in(object_in(text)); }

std::string format_live_event(const LiveEvent& event) { return written(event_json(event)); }

std::string format_request(const Request& request) {
  using enum Request::Kind;
  Json json{{"type", spelt(std::array{"create", "join", "", "withdraw", "ping"}, request.kind)}};
  if (request.wants_time) json["time"] = true;
  if (request.kind == command) {
    json["type"] = spelt(kCommandNames, request.command.kind);
    json["after"] = request.command.after;
    if (request.command.kind == LiveCommand::Kind::move) add_action(json, request.command.action);
    if (request.command.kind == LiveCommand::Kind::offer)
      json["offer"] = spelt(kOfferNames, request.command.offer);
  } else if (request.kind == create || request.kind == join) {
    json["version"] = kProtocolVersion;
    json["name"] = request.invitation.name;
    if (request.after) json["after"] = *request.after;
    if (!request.secret.empty()) json["secret"] = request.secret;
    if (request.kind == join) json["game"] = request.game;
    if (request.kind == create) json["side"] = request.invitation.side;
    if (request.kind == create) add_terms(json, request.invitation);
  }
  return written(json);
}

std::string format_state(const LiveGame& live, const Presence& presence, Milliseconds now) {
  using enum Player;
  const Game& game = live.game();
  Json clock = clock_json(live.clock());
  if (live.clock()) {
    clock["x"] = live.time_left(x, now).count();
    clock["o"] = live.time_left(o, now).count();
    clock["running"] = live.clock_runs();
  }
  const LiveEvent* const open = live.open_offer();
  return written(
      {{"round", live.round()},
       {"rules", json_of(game.rules())},
       {"free_seat", live.has_free_seat() ? Json(opponent(live.host_side())) : Json()},
       {"names", {{"x", live.name(x)}, {"o", live.name(o)}}},
       {"moves", JsonStyle().columns(game.moves())},
       {"to_move", live.to_move()},
       {"opening", json_of(live.opening())},
       {"awaits_side", live.awaits_side()},
       {"result", json_of(game.result())},
       {"offer",
        open == nullptr ? Json() : Json{{"offer", spelt(kOfferNames, open->offer)}, {"side", open->side}}},
       {"score", {{"x", live.wins(x)}, {"o", live.wins(o)}, {"draws", live.draws()}}},
       {"clock", std::move(clock)},
       {"connected", {{"x", presence.has(x)}, {"o", presence.has(o)}}},
       {"watchers", presence.watchers}});
}

std::string format_update(const std::string& game, const LiveGame& live, std::optional<Player> you, int after,
                          Milliseconds now, const std::string& state) {
  std::string text =
      written({{"type", "update"},
               {"game", game},
               {"you", you},
               {"number", live.last_number()},
               {"time", now.count()},
               {"events", json_list(live.events().subspan(static_cast<std::size_t>(after)), event_json)}});
  // The state is written once for everybody.
  return text.insert(text.size() - 1, R"(,"state":)" + state);
}

std::string format_error(const Message& error, bool may_retry) {
  return written({{"type", "error"}, {"id", error.id}, {"error", render(error)}, {"retry", may_retry}});
}

std::string format_pong(const Request& ping, Milliseconds now) {
  return written(ping.wants_time ? Json{{"type", "pong"}, {"time", now.count()}} : Json{{"type", "pong"}});
}

}  // namespace connect4
