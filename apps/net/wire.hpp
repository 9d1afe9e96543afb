#pragma once

#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/role.hpp>
#include <boost/container/small_vector.hpp>
#include <functional>
#include <memory>
#include <utility>

namespace connect4::cli {

/// A TCP connection, with or without TLS, as a stream for Beast. It hides the types of buffers and handlers,
/// so that Beast's operations and Asio's are each compiled once rather than for every pairing.
class Wire {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using executor_type = Socket::executor_type;
  using Done = std::function<void(boost::system::error_code, std::size_t)>;

  explicit Wire(Socket connected) : socket(std::move(connected)) {}

  executor_type get_executor() { return socket.get_executor(); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const auto first = list_of<boost::asio::mutable_buffer>(buffers);
    read(first.empty() ? boost::asio::mutable_buffer() : first[0], copyable(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const auto all = list_of<boost::asio::const_buffer>(buffers);
    Done done = copyable(std::forward<Handler>(handler));
    tls ? tls->async_write_some(all, std::move(done)) : socket.async_write_some(all, std::move(done));
  }

  /// Ends our half, and reads until the peer ends its own. Closing with bytes unread would reset the
  /// connection, and the peer could lose our last words.
  void finish(const Done& done) {
    boost::system::error_code ignored;
    socket.shutdown(Socket::shutdown_send, ignored);
    drain(std::make_shared<Scrap>(), done);
  }

  // Beast finds these two by their names.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, Wire& wire, Handler&& handler) {
    wire.finish(copyable(std::forward<Handler>(handler)));
  }
  friend void beast_close_socket(Wire& wire) {
    boost::system::error_code ignored;
    wire.socket.close(ignored);
  }

  Socket socket;
  std::unique_ptr<boost::asio::ssl::stream<Socket&>> tls;

 private:
  using Scrap = std::array<char, 4096>;

  template <class Buffer, class Buffers>
  static boost::container::small_vector<Buffer, 4> list_of(const Buffers& buffers) {
    boost::container::small_vector<Buffer, 4> list;
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto each = boost::asio::buffer_sequence_begin(buffers); each != end; ++each) {
      if (const Buffer buffer = *each; buffer.size() > 0) list.push_back(buffer);
    }
    return list;
  }

  template <class Handler>
  static Done copyable(Handler&& handler) {
    return [shared = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               boost::system::error_code error, std::size_t size) { (*shared)(error, size); };
  }

  void read(boost::asio::mutable_buffer buffer, Done done) {
    tls ? tls->async_read_some(buffer, std::move(done)) : socket.async_read_some(buffer, std::move(done));
  }

  void drain(const std::shared_ptr<Scrap>& scrap, const Done& done) {
    read(boost::asio::buffer(*scrap), [this, scrap, done](boost::system::error_code error, std::size_t) {
      error ? done({}, 0) : drain(scrap, done);
    });
  }
};

}  // namespace connect4::cli
