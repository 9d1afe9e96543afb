#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "net/address.hpp"

namespace connect4::cli {

/// A WebSocket. A number is never used twice, and one that has closed is ignored.
using SocketId = std::uint64_t;

/// The way out to the sockets. Neither call waits, or calls a listener.
class Outlet {
 public:
  virtual ~Outlet() = default;

  virtual void send(SocketId socket, std::string_view text) = 0;
  /// Sends what is waiting first. Nothing more is read.
  virtual void close(SocketId socket) = 0;
};

/// The way in. What it throws comes out of `Network::run`.
class Listener {
 public:
  virtual ~Listener() = default;

  /// For a socket that was accepted, `client` is the IP address of whoever is behind it, as a proxy on this
  /// machine reports it. It is empty for this machine itself.
  virtual void on_open(SocketId socket, const std::string& client) = 0;
  /// A message that is too long comes at once, cut short just past the limit.
  virtual void on_text(SocketId socket, std::string_view text) = 0;
  /// Also for a socket that never opened. `cause` may be empty, and is not safe to print.
  virtual void on_close(SocketId socket, const std::string& cause) = 0;
};

/// An answer over HTTP. What it views must outlive the network.
struct Page {
  int status = 200;
  const char* type = "text/plain; charset=utf-8";
  std::string_view body = {};
  bool never_changes = false;
};

/// HTTP and WebSockets on one thread. With http.cpp, the only code that knows libwebsockets and libuv.
class Network final : public Outlet {
 public:
  /// A socket with more than this waiting to go out is dropped.
  static constexpr std::size_t kMostUnsentBytes = std::size_t{512} * 1024;

  struct Settings {
    /// If set, it listens there; port 0 picks one. WebSockets are accepted at /live, from no other site's
    /// page.
    std::optional<Address> listen_at = {};
    std::function<Page(std::string_view path)> find_page = {};
    bool reaches_https = false;
    std::size_t most_sockets = 100;
    std::size_t most_message_bytes = kMostUnsentBytes;
    /// A silent peer is pinged after a third of this, and dropped after all of it.
    std::chrono::seconds idle_time{45};
  };

  /// Throws Error.
  Network(Listener& listener, Settings settings);
  ~Network() override;

  int port() const;
  /// How many sockets the system allows, if that is fewer than were asked for.
  std::size_t most_sockets() const;
  /// Starts to open a WebSocket. `game`, which may be empty, lets a proxy choose among servers.
  SocketId connect(const Address& server, const std::string& game);
  void send(SocketId socket, std::string_view text) override;
  void close(SocketId socket) override;
  /// Cuts the connection, as a lost signal does.
  void drop(SocketId socket);

  /// Does what is ready, or else waits for something up to `patience`. Only this calls the listener.
  void run(std::chrono::milliseconds patience);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace connect4::cli
