#include "net/transport.hpp"

#include <algorithm>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>
#include <map>
#include <set>
#include <stdexcept>
#include <unordered_map>
#include <vector>

#include "net/http.hpp"
#include "net/wire.hpp"

namespace connect4::cli {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using namespace std::chrono_literals;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;

/// For a request, for a handshake, and for the last words to a connection that is being closed.
constexpr auto kCourtesyTime = 10s;
/// A download that takes nothing for this long is dropped.
constexpr auto kStalledTime = 30s;
/// Deadlines are checked this often. It is also the head start of each address of a name (RFC 8305).
constexpr auto kSweepInterval = 250ms;
/// However busy the sockets are, `run` returns after this much work.
constexpr auto kLongestTurn = 20ms;
constexpr auto kTimeToSayGoodbye = 500ms;
/// Beast holds no single header of 64 KiB.
constexpr std::uint32_t kMostHeaderBytes = 65000;

struct Connection {
  enum class Stage : std::uint8_t { opening, open, closing, gone };

  /// What an accepted connection needs until it is a WebSocket.
  struct Exchange {
    boost::beast::flat_buffer unread;
    std::optional<http::request_parser<http::empty_body>> parser;
    HttpAnswer answer;
    std::optional<http::response_serializer<HttpAnswer::body_type>> serializer;
  };
  /// What one of our own needs until then.
  struct Call {
    Address server;
    std::string target;
    std::list<tcp::endpoint> untried = {};
    std::list<tcp::socket> attempts = {};
    websocket::response_type answer = {};
  };

  Connection(SocketId number, tcp::socket connected) : id(number), socket(std::move(connected)) {}
  Wire& wire() { return socket.next_layer(); }

  SocketId id;
  websocket::stream<Wire, false> socket;
  Stage stage = Stage::opening;
  Clock::time_point due = Clock::now() + kCourtesyTime;
  bool was_pinged = false;
  bool is_pinging = false;
  websocket::close_code close_code = websocket::close_code::normal;
  /// Empty unless it was accepted.
  std::string peer;
  std::unique_ptr<Exchange> exchange;
  std::unique_ptr<Call> call;
  std::array<char, 1536> piece{};
  std::string incoming;
  /// The first is being written.
  std::list<std::string> outgoing;
  std::size_t unsent_bytes = 0;
};

/// Every pending operation holds one, so a connection outlives them.
using Shared = std::shared_ptr<Connection>;
using Stage = Connection::Stage;

std::string cause_of_tls_failure(const error_code& error, SSL* tls) {
  switch (const long verdict = SSL_get_verify_result(tls)) {
    case X509_V_OK:
      return "it does not complete a TLS handshake, so its address may begin with http:// (" +
             error.message() + ")";
    case X509_V_ERR_CERT_HAS_EXPIRED:
      return "its certificate has expired, by this machine's clock";
    case X509_V_ERR_CERT_NOT_YET_VALID:
      return "its certificate is not valid yet, by this machine's clock";
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH:
      return "its certificate is for another name";
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
      return "its certificate is self-signed; SSL_CERT_FILE can name one to trust";
    default:
      return std::string("its certificate is not trusted (") + X509_verify_cert_error_string(verdict) + ")";
  }
}

tcp::acceptor acceptor_at(asio::io_context& events, const tcp::endpoint& place, error_code& error) {
  tcp::acceptor acceptor(events);
  acceptor.open(place.protocol(), error);
  if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
  if (!error && place.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false), error);
  if (!error) acceptor.bind(place, error);
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  return acceptor;
}

}  // namespace

class Transport::Loop {
 public:
  Loop(Listener& listener, const Settings& settings) : listener_(listener), settings_(settings) {}

 private:
  friend class Transport;

  Shared add(tcp::socket socket) {
    ++last_id_;
    return connections_[last_id_] = std::make_shared<Connection>(last_id_, std::move(socket));
  }

  Shared find(SocketId id) const {
    const auto found = connections_.find(id);
    return found == connections_.end() ? nullptr : found->second;
  }

  /// A copy, which cutting one does not disturb.
  template <class Test>
  std::vector<Shared> those_that(Test test) const {
    std::vector<Shared> chosen;
    for (const auto& [id, each] : connections_) {
      if (test(*each)) chosen.push_back(each);
    }
    return chosen;
  }

  /// Every change of stage comes through here.
  void set_stage(Connection& it, Stage stage, const std::string& cause = "") {
    const bool is_known = it.stage == Stage::open || (it.stage == Stage::opening && it.peer.empty());
    if (is_known && stage > Stage::open) closed_.emplace_back(it.id, cause);
    it.stage = stage;
    it.due = Clock::now() + kCourtesyTime;
    if (it.peer.empty()) return;
    std::set<SocketId>& requests = requests_[it.peer];
    request_count_ -= requests.erase(it.id);
    if (stage == Stage::opening || stage == Stage::closing) request_count_ += requests.insert(it.id).second;
    if (requests.empty()) requests_.erase(it.peer);
  }

  void cut(const Shared& it, const std::string& cause = "the connection was lost") {
    if (!it || it->stage == Stage::gone) return;
    set_stage(*it, Stage::gone, cause);
    beast_close_socket(it->wire());
    if (it->call) it->call->attempts.clear();
    connections_.erase(it->id);
  }

  // Serving pages.

  void accept(tcp::acceptor& acceptor) {
    acceptor.async_accept([this, &acceptor](error_code error, tcp::socket socket) {
      if (!acceptor.is_open()) return;
      // Most likely no descriptor is left, and trying again at once would only spin.
      if (error) return resting_.push_back(&acceptor);
      accept(acceptor);
      const tcp::endpoint peer = socket.remote_endpoint(error);
      if (error) return;
      socket.set_option(tcp::no_delay(true), error);
      if (request_count_ >= settings_.most_requests) {
        const auto has_fewer = [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); };
        cut(find(*std::max_element(requests_.begin(), requests_.end(), has_fewer)->second.begin()));
      }
      const Shared it = add(std::move(socket));
      it->peer = network_of(peer.address().to_string());
      it->exchange = std::make_unique<Connection::Exchange>();
      read_request(it);
    });
  }

  void read_request(const Shared& it) {
    set_stage(*it, Stage::opening);
    it->exchange->serializer.reset();
    auto& parser = it->exchange->parser.emplace();
    parser.header_limit(kMostHeaderBytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    http::async_read_header(
        it->wire(), it->exchange->unread, parser, [this, it](error_code error, std::size_t) {
          Connection::Exchange& exchange = *it->exchange;
          if (it->stage == Stage::gone || !exchange.parser->got_some()) return cut(it);
          std::optional<HttpAnswer> answer =
              error ? answer_failure(error) : answer_request(exchange.parser->get(), find_page_);
          if (!answer) return upgrade(it);
          exchange.answer = std::move(*answer);
          // No body is read, so nothing after one can be.
          if (!exchange.parser->is_done()) exchange.answer.keep_alive(false);
          exchange.serializer.emplace(exchange.answer);
          write_answer(it);
        });
  }

  void write_answer(const Shared& it) {
    it->due = Clock::now() + kStalledTime;
    http::async_write_some(it->wire(), *it->exchange->serializer, [this, it](error_code error, std::size_t) {
      if (error || it->stage == Stage::gone) return cut(it);
      if (!it->exchange->serializer->is_done()) return write_answer(it);
      if (it->exchange->answer.keep_alive()) return read_request(it);
      set_stage(*it, Stage::closing);
      it->wire().finish([this, it](error_code, std::size_t) { cut(it); });
    });
  }

  void upgrade(const Shared& it) {
    set_stage(*it, Stage::closing);
    const HttpRequest& request = it->exchange->parser->get();
    name_ourselves(*it);
    it->socket.async_accept(request, [this, it, client = client_of(request, it->peer)](error_code error) {
      error ? cut(it) : open(it, client);
    });
  }

  /// Beast would give its own name and version.
  static void name_ourselves(Connection& it) {
    struct Namer {
      void operator()(websocket::request_type& request) const {
        request.set(http::field::user_agent, "connect4");
      }
      void operator()(websocket::response_type& answer) const { answer.set(http::field::server, "connect4"); }
    };
    it.socket.set_option(websocket::stream_base::decorator(Namer()));
  }

  // Calling a server.

  void look_up(const Shared& it) {
    const auto resolved = [this, it](error_code error, const tcp::resolver::results_type& places) {
      if (error || it->stage == Stage::gone)
        return cut(it, "its name cannot be found (" + error.message() + ")");
      for (const auto& place : places) it->call->untried.push_back(place.endpoint());
      try_next_address(it);
    };
    resolver_.async_resolve(it->call->server.host, std::to_string(it->call->server.port), resolved);
  }

  /// The attempts race, so an address that is silent delays the next only a little.
  void try_next_address(const Shared& it) {
    Connection::Call& call = *it->call;
    if (call.untried.empty()) return;
    const auto attempt = call.attempts.emplace(call.attempts.end(), events_);
    attempt->async_connect(call.untried.front(), [this, it, attempt](error_code error) {
      if (it->stage != Stage::opening || it->wire().socket.is_open()) return;
      if (error) {
        it->call->attempts.erase(attempt);
        try_next_address(it);
        if (it->call->attempts.empty()) cut(it, "no live server answers there (" + error.message() + ")");
        return;
      }
      it->wire().socket = std::move(*attempt);
      it->wire().socket.set_option(tcp::no_delay(true), error);
      it->call->attempts.clear();
      it->call->untried.clear();
      it->call->server.is_secure ? secure(it) : shake_hands(it);
    });
    call.untried.pop_front();
  }

  void secure(const Shared& it) {
    if (!tls_) {
      tls_.emplace(asio::ssl::context::tls_client).set_default_verify_paths();
      tls_->set_verify_mode(asio::ssl::verify_peer);
      SSL_CTX_set_min_proto_version(tls_->native_handle(), TLS1_2_VERSION);
    }
    Wire& wire = it->wire();
    wire.tls = std::make_unique<asio::ssl::stream<tcp::socket&>>(wire.socket, *tls_);
    SSL* const tls = wire.tls->native_handle();
    const char* const host = it->call->server.host.c_str();
    // Only a name may be announced (RFC 6066).
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host) != 1 &&
        (SSL_set1_host(tls, host) != 1 || SSL_set_tlsext_host_name(tls, host) != 1))
      return cut(it, "its name cannot be checked against a certificate");
    wire.tls->async_handshake(asio::ssl::stream_base::client, [this, it, tls](error_code error) {
      error ? cut(it, cause_of_tls_failure(error, tls)) : shake_hands(it);
    });
  }

  void shake_hands(const Shared& it) {
    Connection::Call& call = *it->call;
    name_ourselves(*it);
    it->socket.async_handshake(
        call.answer, call.server.authority(), call.target, [this, it](error_code error) {
          if (error == websocket::error::upgrade_declined) return cut(it, cause_of_refusal(it->call->answer));
          error ? cut(it, "no live server answers there (" + error.message() + ")") : open(it, "");
        });
  }

  // WebSockets, at either end.

  void open(const Shared& it, const std::string& client) {
    if (it->stage == Stage::gone) return;
    set_stage(*it, Stage::open);
    it->exchange.reset();
    it->call.reset();
    it->socket.auto_fragment(false);
    it->socket.control_callback([this, &from = *it](websocket::frame_type kind, boost::beast::string_view) {
      hear(from);
      // Beast answers it.
      if (kind == websocket::frame_type::close && from.stage == Stage::open)
        set_stage(from, Stage::closing, "it closed the connection");
    });
    hear(*it);
    read(it);
    listener_.on_open(it->id, client);
  }

  void hear(Connection& from) const {
    if (from.stage != Stage::open) return;
    from.due = Clock::now() + Clock::duration(settings_.idle_time) / 3;
    from.was_pinged = false;
  }

  void read(const Shared& it) {
    it->socket.async_read_some(asio::buffer(it->piece), [this, it](error_code error, std::size_t size) {
      if (error) return cut(it);
      if (it->stage != Stage::open) return read(it);
      hear(*it);
      it->incoming.append(it->piece.data(), size);
      const bool is_too_long = it->incoming.size() > settings_.most_message_bytes;
      if (!is_too_long && !it->socket.is_message_done()) return read(it);
      if (is_too_long) it->close_code = websocket::close_code::too_big;
      // First, in case the listener throws.
      read(it);
      listener_.on_text(it->id, std::exchange(it->incoming, {}));
      if (is_too_long) close(it, "it sent a message that is too long");
    });
  }

  void write(const Shared& it) {
    if (!it->socket.is_open()) return;
    if (it->outgoing.empty()) {
      if (it->stage == Stage::closing)
        it->socket.async_close(it->close_code, [this, it](error_code) { cut(it); });
      return;
    }
    const std::string& text = it->outgoing.front();
    it->socket.async_write(asio::buffer(text), [this, it](error_code error, std::size_t) {
      // Reading fails too, once Beast has finished any closing that is under way.
      if (error) return;
      it->unsent_bytes -= it->outgoing.front().size();
      it->outgoing.pop_front();
      write(it);
    });
  }

  void close(const Shared& it, const std::string& cause) {
    if (it->stage != Stage::open) return;
    set_stage(*it, Stage::closing, cause);
    if (it->outgoing.empty()) write(it);
  }

  void time_out(const Shared& it) {
    if (it->stage == Stage::opening && it->exchange && !it->exchange->serializer) {
      error_code ignored;
      // The read then fails, and is answered.
      it->wire().socket.cancel(ignored);
    } else if (it->stage != Stage::open) {
      cut(it, "no live server answers there in time");
    } else if (std::exchange(it->was_pinged, true)) {
      it->close_code = websocket::close_code::going_away;
      close(it, "it has fallen silent");
    } else {
      it->due = Clock::now() + Clock::duration(settings_.idle_time) * 2 / 3;
      if (it->socket.is_open() && !std::exchange(it->is_pinging, true))
        it->socket.async_ping({}, [it](error_code) { it->is_pinging = false; });
    }
  }

  void sweep() {
    const Clock::time_point now = Clock::now();
    if (now < next_sweep_) return;
    next_sweep_ = now + kSweepInterval;
    for (tcp::acceptor* const acceptor : std::exchange(resting_, {})) accept(*acceptor);
    for (const Shared& it : those_that([&](const Connection& each) { return each.call || each.due <= now; }))
      it->due <= now ? time_out(it) : try_next_address(it);
  }

  void say_goodbye() {
    error_code ignored;
    for (tcp::acceptor& acceptor : acceptors_) acceptor.close(ignored);
    for (const Shared& it : those_that([](const Connection&) { return true; })) {
      it->close_code = websocket::close_code::going_away;
      it->exchange || it->call ? cut(it) : close(it, "");
    }
    const Clock::time_point end = Clock::now() + kTimeToSayGoodbye;
    while (!connections_.empty() && Clock::now() < end) events_.run_one_until(end);
  }

  Listener& listener_;
  Settings settings_;
  FindPage find_page_;
  std::optional<asio::ssl::context> tls_;
  asio::io_context events_{1};
  asio::executor_work_guard<asio::io_context::executor_type> waits_when_idle_{events_.get_executor()};
  tcp::resolver resolver_{events_};
  std::list<tcp::acceptor> acceptors_;
  std::vector<tcp::acceptor*> resting_;
  std::unordered_map<SocketId, Shared> connections_;
  /// By peer, those that count towards `most_requests`.
  std::map<std::string, std::set<SocketId>> requests_;
  std::size_t request_count_ = 0;
  SocketId last_id_ = 0;
  /// What the listener has yet to hear.
  std::list<std::pair<SocketId, std::string>> closed_;
  Clock::time_point next_sweep_;
};

Transport::Transport(Listener& listener, const Settings& settings)
    : loop_(std::make_unique<Loop>(listener, settings)) {}

Transport::~Transport() { loop_->say_goodbye(); }

int Transport::listen(const std::string& host, int port, FindPage find_page) {
  loop_->find_page_ = std::move(find_page);
  error_code error;
  std::set<tcp::endpoint> places;
  for (const auto& place : loop_->resolver_.resolve(host, std::to_string(port), error))
    places.insert(place.endpoint());
  if (error) throw std::runtime_error("the name cannot be found (" + error.message() + ")");
  for (tcp::endpoint place : places) {
    place.port(static_cast<std::uint16_t>(port));
    tcp::acceptor acceptor = acceptor_at(loop_->events_, place, error);
    // As ::1 is, for localhost on a machine without IPv6.
    if (error == boost::system::errc::address_not_available ||
        error == asio::error::address_family_not_supported)
      continue;
    if (error == asio::error::address_in_use) throw std::runtime_error("the port is in use");
    if (error == asio::error::access_denied) throw std::runtime_error("this user may not use that port");
    if (error) throw std::runtime_error(error.message());
    port = acceptor.local_endpoint().port();
    loop_->accept(loop_->acceptors_.emplace_back(std::move(acceptor)));
  }
  if (loop_->acceptors_.empty()) throw std::runtime_error("the address is not this machine's");
  return port;
}

SocketId Transport::connect(const Address& server, const std::string& game) {
  const Shared it = loop_->add(tcp::socket(loop_->events_));
  it->call = std::make_unique<Connection::Call>(
      Connection::Call{server, server.folder + (game.empty() ? "live" : "live?game=" + game)});
  loop_->look_up(it);
  return it->id;
}

void Transport::send(SocketId socket, std::string_view text) {
  const Shared it = loop_->find(socket);
  if (!it || it->stage != Stage::open) return;
  it->unsent_bytes += it->outgoing.emplace_back(text).size();
  if (it->unsent_bytes > kMostUnsentBytes) return loop_->cut(it, "it reads too slowly");
  if (it->outgoing.size() == 1) loop_->write(it);
}

void Transport::close(SocketId socket) {
  if (const Shared it = loop_->find(socket))
    it->stage == Stage::opening ? loop_->cut(it) : loop_->close(it, "the connection was closed");
}

void Transport::drop(SocketId socket) { loop_->cut(loop_->find(socket)); }

void Transport::run(std::chrono::milliseconds patience) {
  if (loop_->closed_.empty()) loop_->events_.run_one_for(std::min(patience, kSweepInterval));
  const Clock::time_point end = Clock::now() + kLongestTurn;
  while (loop_->events_.poll_one() > 0 && Clock::now() < end) {
  }
  loop_->sweep();
  while (!loop_->closed_.empty()) {
    const auto [id, cause] = std::move(loop_->closed_.front());
    loop_->closed_.pop_front();
    loop_->listener_.on_close(id, cause);
  }
}

}  // namespace connect4::cli
