#include "server/hub.hpp"

#include <algorithm>
#include <utility>

#include "net/secret.hpp"
#include "server/phrases.hpp"

namespace connect4::cli {
namespace {

constexpr std::chrono::seconds kTidyInterval{2};
constexpr Rate kRefusalsInLog{20, std::chrono::seconds(1)};
/// With more sockets than this at one seat, the oldest goes.
constexpr std::ptrdiff_t kMostSocketsAtASeat = 8;

}  // namespace

Hub::Hub(Store& store, Outlet& outlet, const ServerLimits& limits, std::string prefix, const Log& log)
    : rooms_(store, log), outlet_(outlet), limits_(limits), prefix_(std::move(prefix)), log_(log) {}

void Hub::pass_time(Milliseconds elapsed, std::int64_t wall) {
  uptime_ += elapsed;
  rooms_.pass_time(elapsed, wall);
}

void Hub::open(SocketId socket, const std::string& client) {
  members_.emplace(socket, Member{client, uptime_});
  Client& from = clients_[client];
  ++from.connections;
  if (std::cmp_greater(members_.size(), limits_.connections)) return turn_away(socket, kServerFull(), true);
  if (client.empty()) return;
  if (from.connections > limits_.connections_per_client || !from.connecting.take(limits_.connecting, uptime_))
    turn_away(socket, kTooManyConnections(), true);
}

void Hub::receive(SocketId socket, std::string_view text) {
  const auto found = members_.find(socket);
  if (found == members_.end()) return;
  Member& member = found->second;
  if (text.size() > kMostRequestBytes) return turn_away(socket, kTooLong(kMostRequestBytes), false);
  if (!member.messages.take(limits_.messages, uptime_)) return turn_away(socket, kTooFast(), true);
  try {
    const Request request = parse_request(text);
    if (request.kind == Request::Kind::ping) return outlet_.send(socket, format_pong(request, rooms_.now()));
    if (request.kind == Request::Kind::command) return act(socket, member, request.command);
    enter(socket, member, request);
  } catch (const Error& error) {
    outlet_.send(socket, format_error(error.message(), false));
  }
}

void Hub::close(SocketId socket) {
  const auto found = members_.find(socket);
  if (found == members_.end()) return;
  leave_game(socket, found->second);
  --clients_.at(found->second.client).connections;
  members_.erase(found);
}

void Hub::enter(SocketId socket, Member& member, const Request& request) {
  const std::string key = request.secret.empty() ? "" : digest_of(request.secret);
  const bool creates = request.kind == Request::Kind::create;
  // The id follows from the secret, so a repeated `create` finds the game that the first one made.
  const std::string game = creates ? prefix_ + digest_of("game " + key).substr(0, kIdDigits) : request.game;
  const Room* const room = rooms_.find(game);
  if (room == nullptr) {
    if (!creates) throw Error(kNoSuchGame());
    if (std::cmp_greater_equal(rooms_.size(), limits_.games))
      return turn_away(socket, kTooManyGames(), false);
    if (!member.client.empty() && !clients_.at(member.client).inviting.take(limits_.inviting, uptime_))
      return turn_away(socket, kTooManyInvitations(), false);
    rooms_.open(game, request.invitation, key);
    authors_.push_back(socket);
  } else if (!room->side_of(key) && !key.empty() && room->live.has_free_seat()) {
    rooms_.join(game, request.invitation.name, key);
    authors_.push_back(socket);
  } else if (!room->side_of(key) && game != member.game &&
             presence_in(game, *room).watchers >= limits_.watchers) {
    return turn_away(socket, kTooManyWatchers(), true);
  }

  leave_game(socket, member);
  member.game = game;
  member.key = key;
  member.seen = request.after;
  std::vector<SocketId>& audience = audiences_[game];
  audience.push_back(socket);
  news_.insert(game);
  const auto is_same = [&](SocketId other) { return !key.empty() && members_.at(other).key == key; };
  if (std::count_if(audience.begin(), audience.end(), is_same) > kMostSocketsAtASeat)
    turn_away(*std::find_if(audience.begin(), audience.end(), is_same), kTooManyAtSeat(), false);
}

void Hub::act(SocketId socket, const Member& member, const LiveCommand& command) {
  const Room* const room = rooms_.find(member.game);
  const std::optional<Player> side = room == nullptr ? std::nullopt : room->side_of(member.key);
  if (!side) throw Error(kNotSeated());
  rooms_.apply(member.game, *side, command);
  authors_.push_back(socket);
}

void Hub::leave_game(SocketId socket, Member& member) {
  if (member.game.empty()) return;
  std::vector<SocketId>& audience = audiences_.at(member.game);
  std::erase(audience, socket);
  if (audience.empty()) audiences_.erase(member.game);
  news_.insert(std::exchange(member.game, {}));
}

void Hub::turn_away(SocketId socket, const Message& cause, bool may_retry) {
  const auto found = members_.find(socket);
  if (found == members_.end()) return;
  const std::string& client = found->second.client;
  if (refusals_logged_.take(kRefusalsInLog, uptime_))
    log_("refused " + (client.empty() ? "this machine" : client) + ": " + std::string(cause.id));
  outlet_.send(socket, format_error(cause, may_retry));
  outlet_.close(socket);
  close(socket);
}

void Hub::flush() {
  for (std::string& game : rooms_.commit()) news_.insert(std::move(game));
  for (const SocketId author : std::exchange(authors_, {})) {
    if (!rooms_.can_store()) turn_away(author, kCannotStore(), true);
  }
  if (uptime_ - last_tidied_ >= kTidyInterval) tidy();
  for (const std::string& game : std::exchange(news_, {})) publish(game);
}

Presence Hub::presence_in(const std::string& game, const Room& room) const {
  Presence presence;
  const auto audience = audiences_.find(game);
  if (audience == audiences_.end()) return presence;
  for (const SocketId socket : audience->second) {
    if (const std::optional<Player> side = room.side_of(members_.at(socket).key)) {
      presence.connected[static_cast<std::size_t>(*side)] = true;
    } else {
      ++presence.watchers;
    }
  }
  return presence;
}

void Hub::publish(const std::string& game) {
  const auto audience = audiences_.find(game);
  if (audience == audiences_.end()) return;
  const Room* const room = rooms_.find(game);
  if (room == nullptr) {
    for (const SocketId socket : std::vector(audience->second)) turn_away(socket, kNoSuchGame(), false);
    return;
  }
  const int last = room->live.last_number();
  const std::string state = format_state(room->live, presence_in(game, *room), rooms_.now());
  for (const SocketId socket : audience->second) {
    Member& member = members_.at(socket);
    const int seen = std::min(std::exchange(member.seen, last).value_or(last), last);
    outlet_.send(socket,
                 format_update(game, room->live, room->side_of(member.key), seen, rooms_.now(), state));
  }
}

void Hub::tidy() {
  last_tidied_ = uptime_;
  for (std::string& game : rooms_.expire(std::chrono::days(limits_.keep_days))) news_.insert(std::move(game));
  std::vector<SocketId> idle;
  for (const auto& [socket, member] : members_) {
    if (member.game.empty() && uptime_ - member.arrived > limits_.time_to_join) idle.push_back(socket);
  }
  for (const SocketId socket : idle) turn_away(socket, kIdle(), true);
  std::erase_if(clients_, [this](const auto& entry) {
    const Client& client = entry.second;
    return client.connections == 0 && client.connecting.is_full(uptime_) && client.inviting.is_full(uptime_);
  });
}

}  // namespace connect4::cli
