#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/text.hpp"
#include "net/address.hpp"
#include "net/protocol.hpp"
#include "net/protocol_names.hpp"
#include "net/secret.hpp"

namespace connect4::cli {
namespace {

using Json = nlohmann::json;

constexpr Phrase<> kNotAnObject{"bad_message", "a message must be one JSON object"};
constexpr Phrase<std::string> kBadField{"bad_message", "the field '{0}' is missing or not valid"};
constexpr Phrase<long long> kNameTooLong{"name_too_long", "a name may have {0} characters at most"};
constexpr Phrase<long long> kOtherVersion{"other_version", "this server speaks version {0} of the protocol"};

/// What a double holds exactly, which leaves room for sums.
constexpr long long kLargestTime = 1LL << 53;

InvalidInput bad(const char* field) { return InvalidInput(kBadField(field)); }

Json object_in(std::string_view text) {
  Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) throw InvalidInput(kNotAnObject());
  return json;
}

/// Null if it is missing.
const Json& field(const Json& object, const char* name) {
  static const Json kNull;
  const auto found = object.find(name);
  return found == object.end() ? kNull : *found;
}

bool has(const Json& object, const char* name) { return !field(object, name).is_null(); }

const std::string& text_of(const Json& object, const char* name) {
  const Json& value = field(object, name);
  if (!value.is_string()) throw bad(name);
  return value.get_ref<const std::string&>();
}

long long number_of(const Json& object, const char* name, long long most) {
  const Json& value = field(object, name);
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > static_cast<std::uint64_t>(most))
    throw bad(name);
  return value.get<long long>();
}

int count_of(const Json& object, const char* name) {
  return static_cast<int>(number_of(object, name, 1000000));
}

Milliseconds time_of(const Json& object, const char* name) {
  return Milliseconds(number_of(object, name, kLargestTime));
}

template <class Enumeration, std::size_t Count>
Enumeration one_of(const Names<Count>& names, const Json& object, const char* name) {
  const auto found = std::find(names.begin(), names.end(), text_of(object, name));
  if (found == names.end()) throw bad(name);
  return static_cast<Enumeration>(found - names.begin());
}

std::optional<Player> side_if_any(const Json& object, const char* name) {
  return has(object, name) ? std::optional(one_of<Player>(kSideNames, object, name)) : std::nullopt;
}

std::string name_in(const Json& object) {
  return has(object, "name") ? checked_name(text_of(object, "name")) : "";
}

Action action_in(const Json& object) {
  Action action{has(object, "action") ? one_of<Action::Kind>(kActionNames, object, "action")
                                      : Action::Kind::drop};
  if (action.is_drop() || action.kind == Action::Kind::pop) action.column = count_of(object, "column") - 1;
  return action;
}

template <class Value>
Value parsed_or_first(std::optional<Value> (*parse)(std::string_view), const Json& object, const char* name) {
  const std::optional<Value> value = has(object, name) ? parse(text_of(object, name)) : Value();
  if (!value) throw bad(name);
  return *value;
}

std::string game_in(const Json& object) {
  if (!is_game_id(text_of(object, "game"))) throw bad("game");
  return text_of(object, "game");
}

Invitation invitation_in(const Json& object) {
  Invitation invitation{.side = side_if_any(object, "side").value_or(Player::x), .name = name_in(object)};
  if (const Json& rules = field(object, "rules"); !rules.is_null())
    invitation.rules = {count_of(rules, "width"), count_of(rules, "height"), count_of(rules, "connect"),
                        parsed_or_first(parse_variant, rules, "variant")};
  invitation.opening = parsed_or_first(parse_opening_rule, object, "opening");
  if (const Json& clock = field(object, "clock"); !clock.is_null()) {
    invitation.clock = TimeControl{time_of(clock, "initial"), time_of(clock, "increment")};
    invitation.clock->check();
  }
  return invitation;
}

Result result_in(const Json& object) {
  const Json& result = field(object, "result");
  for (const Cause cause : kCauses) {
    if (to_string(cause) == text_of(result, "cause")) return {side_if_any(result, "winner"), cause};
  }
  throw bad("cause");
}

LiveEvent event_in(const Json& json) {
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

}  // namespace

std::string checked_name(std::string_view name) {
  name = trimmed(name);
  std::string safe = printable(name, kMostNameCharacters);
  if (safe != printable(name, kMostNameCharacters + 4)) throw InvalidInput(kNameTooLong(kMostNameCharacters));
  return safe;
}

Request parse_request(std::string_view text) {
  const Json json = object_in(text);
  const std::string& type = text_of(json, "type");
  if (type == "ping") return {};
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
  const Json json = object_in(text);
  Reply reply;
  if (text_of(json, "type") == "error") {
    reply.kind = Reply::Kind::error;
    reply.error_id = text_of(json, "id");
    reply.error = printable(text_of(json, "error"), 200);
    reply.may_retry = field(json, "retry") == true;
  } else if (text_of(json, "type") == "update") {
    reply.kind = Reply::Kind::update;
    reply.game = game_in(json);
    reply.you = side_if_any(json, "you");
    reply.number = count_of(json, "number");
    reply.now = time_of(json, "time");
    for (const Json& event : field(json, "events")) reply.events.push_back(event_in(event));
    const Json& connected = field(field(json, "state"), "connected");
    reply.presence = {{field(connected, "x") == true, field(connected, "o") == true},
                      count_of(field(json, "state"), "watchers")};
  }
  return reply;
}

LiveEvent parse_event(std::string_view text) { return event_in(object_in(text)); }

}  // namespace connect4::cli
