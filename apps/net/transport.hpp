#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "net/address.hpp"

namespace connect4::cli {

/// A WebSocket. A number is never used twice, and one that has closed is ignored.
using SocketId = std::uint64_t;

/// The way out to the sockets. Neither call waits, or calls a listener.
class Sender {
 public:
  virtual ~Sender() = default;

  virtual void send(SocketId socket, std::string_view text) = 0;
  /// Sends what is waiting, and then a Close frame. Nothing more is read.
  virtual void close(SocketId socket) = 0;
};

/// The way in. What it throws comes out of `Transport::run`.
class Listener {
 public:
  virtual ~Listener() = default;

  /// For a socket that was accepted, `client` is the IP address of whoever is behind it, as a proxy on this
  /// machine reports it. It is empty for this machine itself.
  virtual void on_open(SocketId socket, const std::string& client) = 0;
  /// A message that is too long comes at once, cut short past the limit, and its socket is then closed.
  virtual void on_text(SocketId socket, std::string_view text) = 0;
  /// Also for a socket that never opened. `cause` is a clause about the other end, such as "its certificate
  /// has expired", and is not safe to print.
  virtual void on_close(SocketId socket, const std::string& cause) = 0;
};

/// An answer over HTTP. What it views must outlive the transport.
struct Page {
  int status = 200;
  std::string_view type = "text/plain; charset=utf-8";
  std::string_view body = {};
  // Either may be empty.
  std::string_view gzipped = {};
  std::string_view digest = {};
  bool never_changes = false;
};

/// Takes a decoded path.
using FindPage = std::function<Page(std::string_view path)>;

/// HTTP and WebSockets on one thread. Boost.Beast, which is slow to compile, stays behind this header.
class Transport final : public Sender {
 public:
  /// A socket with more than this waiting to go out is dropped.
  static constexpr std::size_t kMostUnsentBytes = std::size_t{512} * 1024;

  struct Settings {
    std::size_t most_message_bytes = kMostUnsentBytes;
    /// A silent peer is pinged after a third of this, and closed after all of it.
    std::chrono::seconds idle_time{45};
    /// Of accepted connections that are not open WebSockets. Past this, the address with the most loses its
    /// oldest.
    std::size_t most_requests = 100;
  };

  Transport(Listener& listener, const Settings& settings);
  /// Sends every WebSocket a Close frame, and waits a moment at most for that. Calls no listener.
  ~Transport() override;

  /// Listens at every address of `host`, and returns the port, which is picked if it is 0. WebSockets are
  /// accepted at /live, from no other site's page. Throws std::runtime_error with a clause for the cause.
  int listen(const std::string& host, int port, FindPage find_page);
  /// Starts to open a WebSocket. `game`, which may be empty, lets a proxy choose among servers. A redirect is
  /// not followed, since it would hand the secret to another server.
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
