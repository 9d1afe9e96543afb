#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "live/protocol.hpp"
#include "net/network.hpp"
#include "server/allowance.hpp"
#include "server/rooms.hpp"

namespace connect4::cli {

/// docs/server.md states each of these.
struct ServerLimits {
  int games;
  int connections;
  int connections_per_client;
  int keep_days;
  int watchers = 100;
  Rate messages{200, std::chrono::milliseconds(50)};
  Rate connecting{200, std::chrono::milliseconds(200)};
  Rate inviting{60, std::chrono::minutes(2)};
  std::chrono::seconds time_to_join{10};
};

/// The server without its sockets and its timers: who is connected to which game, and what they may do.
/// Only `flush` shows anybody a game, and only once it is stored.
class Hub {
 public:
  static constexpr std::size_t kIdDigits = 16;

  /// The ids of its games start with `prefix`. Throws Error if the store is damaged.
  Hub(Store& store, Outlet& outlet, const ServerLimits& limits, std::string prefix, const Log& log);

  /// `wall` is in seconds since 1970.
  void pass_time(Milliseconds elapsed, std::int64_t wall);
  // As in Listener.
  void open(SocketId socket, const std::string& client);
  void receive(SocketId socket, std::string_view text);
  void close(SocketId socket);
  /// Stores what has happened since the last call, and then tells everybody.
  void flush();

  const Rooms& rooms() const { return rooms_; }

 private:
  struct Member {
    std::string client;
    Milliseconds arrived{};
    Allowance messages = {};
    /// Empty until it has joined one.
    std::string game = {};
    std::string key = {};
    /// The last event that it has been sent; if empty, it wants none from the past.
    std::optional<int> seen = {};
  };
  struct Client {
    int connections = 0;
    Allowance connecting;
    Allowance inviting;
  };

  void enter(SocketId socket, Member& member, const Request& request);
  void act(SocketId socket, const Member& member, const LiveCommand& command);
  void leave_game(SocketId socket, Member& member);
  void turn_away(SocketId socket, const Message& cause, bool may_retry);
  Presence presence_in(const std::string& game, const Room& room) const;
  void publish(const std::string& game);
  void tidy();

  Rooms rooms_;
  Outlet& outlet_;
  ServerLimits limits_;
  std::string prefix_;
  Log log_;
  std::unordered_map<SocketId, Member> members_;
  std::unordered_map<std::string, Client> clients_;
  /// By game; none is empty.
  std::unordered_map<std::string, std::vector<SocketId>> audiences_;
  /// The games with news, and the sockets whose change awaits the store.
  std::unordered_set<std::string> news_;
  std::vector<SocketId> authors_;
  Milliseconds uptime_{};
  Milliseconds last_tidied_{};
  Allowance refusals_logged_;
};

}  // namespace connect4::cli
