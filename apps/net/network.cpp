#include "net/network.hpp"

#include <libwebsockets.h>
#include <openssl/ssl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <exception>
#include <list>
#include <unordered_map>
#include <utility>
#include <vector>

#include "formats/text.hpp"
#include "net/http.hpp"

namespace connect4::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// For a handshake, and for the last words to a socket that is being closed.
constexpr std::chrono::seconds kCourtesyTime = 10s;
/// For files, for plain HTTP, and for sockets that are only there to be refused.
constexpr std::size_t kSpareDescriptors = 1000;

struct Socket {
  /// Null until it is open.
  lws* connection = nullptr;
  std::string incoming;
  /// Each has the room in front that libwebsockets asks for.
  std::list<std::string> outgoing;
  std::size_t unsent_bytes = 0;
  Clock::time_point last_heard = Clock::now();
  bool wants_ping = false;
  bool was_pinged = false;
  bool is_closing = false;
};

/// libwebsockets sizes its tables by this limit, so it is lowered as well as raised.
std::size_t allow_sockets(std::size_t wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, wanted + kSpareDescriptors);
  setrlimit(RLIMIT_NOFILE, &limit);
  return limit.rlim_cur - std::min<std::size_t>(kSpareDescriptors, limit.rlim_cur / 4);
}

}  // namespace

class Network::Loop {
 public:
  Loop(Listener& listener, Settings settings) : listener_(listener), settings_(std::move(settings)) {
    settings_.most_sockets = std::min(settings_.most_sockets, allow_sockets(settings_.most_sockets));
    if (const int status = uv_loop_init(&events_); status != 0) throw Error(uv_strerror(status));
    uv_timer_init(&events_, &alarm_);
  }
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  ~Loop() {
    sockets_.clear();
    // On somebody else's loop, the first call only starts to close things, and the second frees them.
    lws_context_destroy(context_);
    uv_close(reinterpret_cast<uv_handle_t*>(&alarm_), nullptr);
    for (int turn = 0; turn < 100 && uv_run(&events_, UV_RUN_NOWAIT) != 0;) ++turn;
    lws_context_destroy(context_);
    uv_loop_close(&events_);
  }

 private:
  friend class Network;

  void start() {
    // Its log can quote what clients send.
    lws_set_log_level(0, nullptr);
    protocols_[0].name = "http";
    protocols_[0].callback = callback;
    protocols_[0].per_session_data_size = sizeof(http::Unsent);
    protocols_[0].rx_buffer_size = 2048;
    protocols_[0].tx_packet_size = std::size_t{64} * 1024;

    lws_context_creation_info info{};
    std::array<void*, 1> loops{&events_};
    info.foreign_loops = loops.data();
    info.options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
    info.user = this;
    info.pcontext = &context_;
    info.protocols = protocols_.data();
    info.gid = info.uid = -1;
    info.port = CONTEXT_PORT_NO_LISTEN;
    info.timeout_secs = info.timeout_secs_ah_idle = kCourtesyTime.count();
    info.http_proxy_address = "";
    // Its own pings keep a sorted list of timers, whose cost grows with the square of the sockets.
    info.retry_and_idle_policy = &no_pings_;
    if (settings_.reaches_https) {
      // The context that it would make itself also trusts the certificates in the folder ../share.
      tls_.reset(SSL_CTX_new(TLS_client_method()));
      if (!tls_ || SSL_CTX_set_default_verify_paths(tls_.get()) != 1) throw Error("TLS cannot be set up");
      info.provided_client_ssl_ctx = tls_.get();
      info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
    }
    context_ = lws_create_context(&info);
    if (context_ == nullptr) throw Error("libwebsockets cannot start; is libwebsockets-evlib-uv installed?");

    const std::optional<Address>& at = settings_.listen_at;
    if (at) {
      info.port = at->port;
      info.iface = at->host == "0.0.0.0" || at->host == "::" ? nullptr : at->host.c_str();
      if (at->host.find(':') == std::string::npos) info.options |= LWS_SERVER_OPTION_DISABLE_IPV6;
    }
    host_ = lws_create_vhost(context_, &info);
    if (host_ != nullptr) return;
    if (!at) throw Error("libwebsockets cannot start");
    throw Error("cannot listen at " + printable(at->authority()) +
                ": the port is in use or not allowed, or the address is not this machine's");
  }

  static int callback(lws* connection, lws_callback_reasons reason, void* session, void* data,
                      std::size_t size) {
    if (connection == nullptr || lws_get_context(connection) == nullptr) return 0;
    Loop& loop = *static_cast<Loop*>(lws_context_user(lws_get_context(connection)));
    try {
      return loop.handle(connection, reason, static_cast<http::Unsent*>(session),
                         static_cast<const char*>(data), size);
    } catch (...) {
      loop.failure_ = std::current_exception();
      return -1;
    }
  }

  static SocketId id_of(lws* connection) {
    return reinterpret_cast<std::uintptr_t>(lws_get_opaque_user_data(connection));
  }
  static void* tag_of(SocketId id) { return reinterpret_cast<void*>(static_cast<std::uintptr_t>(id)); }

  Socket* find(SocketId id) {
    const auto found = sockets_.find(id);
    return found == sockets_.end() ? nullptr : &found->second;
  }

  int handle(lws* connection, lws_callback_reasons reason, http::Unsent* unsent, const char* data,
             std::size_t size) {
    switch (reason) {
      case LWS_CALLBACK_HTTP:
        return http::start_answer(connection, settings_.find_page({data, size}), *unsent);
      case LWS_CALLBACK_HTTP_WRITEABLE:
        return unsent == nullptr ? 0 : http::go_on_answering(connection, *unsent);
      case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return http::check_upgrade(connection, data);
      case LWS_CALLBACK_ESTABLISHED:
        lws_set_opaque_user_data(connection, tag_of(++last_id_));
        sockets_[last_id_];
        return opened(connection, http::client_of(connection));
      case LWS_CALLBACK_CLIENT_ESTABLISHED:
        return opened(connection, "");
      case LWS_CALLBACK_RECEIVE:
      case LWS_CALLBACK_CLIENT_RECEIVE:
        return receive(connection, {data, size});
      case LWS_CALLBACK_RECEIVE_PONG:
      case LWS_CALLBACK_CLIENT_RECEIVE_PONG:
        hear(connection);
        return 0;
      case LWS_CALLBACK_SERVER_WRITEABLE:
      case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write(connection);
      case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        forget(id_of(connection), data == nullptr ? "" : data);
        return 0;
      case LWS_CALLBACK_CLOSED:
      case LWS_CALLBACK_CLIENT_CLOSED:
      case LWS_CALLBACK_WSI_DESTROY:
        forget(id_of(connection), "");
        return 0;
      default:
        return 0;
    }
  }

  int opened(lws* connection, const std::string& client) {
    Socket* const socket = hear(connection);
    if (socket == nullptr) return -1;
    socket->connection = connection;
    listener_.on_open(id_of(connection), client);
    return 0;
  }

  /// Null if the socket is no longer listened to.
  Socket* hear(lws* connection) {
    Socket* const socket = find(id_of(connection));
    if (socket == nullptr || socket->is_closing) return nullptr;
    socket->last_heard = Clock::now();
    socket->was_pinged = false;
    return socket;
  }

  int receive(lws* connection, std::string_view piece) {
    Socket* const socket = hear(connection);
    if (socket == nullptr) return 0;
    socket->incoming += piece;
    const bool is_whole =
        lws_is_final_fragment(connection) != 0 && lws_remaining_packet_payload(connection) == 0;
    if (is_whole || socket->incoming.size() > settings_.most_message_bytes)
      listener_.on_text(id_of(connection), std::exchange(socket->incoming, {}));
    return 0;
  }

  /// One frame for each call, as libwebsockets asks. It keeps what the system does not take.
  int write(lws* connection) {
    Socket* const socket = find(id_of(connection));
    if (socket == nullptr) return -1;
    std::string frame(LWS_PRE, '\0');
    const bool is_ping = std::exchange(socket->wants_ping, false);
    if (is_ping) {
      frame += '?';
    } else if (!socket->outgoing.empty()) {
      frame = std::move(socket->outgoing.front());
      socket->outgoing.pop_front();
      socket->unsent_bytes -= frame.size();
    } else {
      if (socket->is_closing) lws_close_reason(connection, LWS_CLOSE_STATUS_NORMAL, nullptr, 0);
      return socket->is_closing ? -1 : 0;
    }
    if (!socket->outgoing.empty() || socket->is_closing) lws_callback_on_writable(connection);
    auto* const payload = reinterpret_cast<unsigned char*>(frame.data()) + LWS_PRE;
    const lws_write_protocol kind = is_ping ? LWS_WRITE_PING : LWS_WRITE_TEXT;
    return lws_write(connection, payload, frame.size() - LWS_PRE, kind) < 0 ? -1 : 0;
  }

  void forget(SocketId id, std::string cause) {
    if (sockets_.erase(id) > 0) closed_.emplace_back(id, std::move(cause));
  }

  void drop(SocketId id, std::string cause) {
    const Socket* const socket = find(id);
    if (socket != nullptr && socket->connection != nullptr)
      shutdown(lws_get_socket_fd(socket->connection), SHUT_RDWR);
    forget(id, std::move(cause));
  }

  void look_for_silence(Clock::time_point now) {
    std::vector<SocketId> silent;
    for (auto& [id, socket] : sockets_) {
      const Clock::duration silence = now - socket.last_heard;
      if (socket.is_closing || socket.connection == nullptr) {
        if (silence > kCourtesyTime) silent.push_back(id);
      } else if (silence > settings_.idle_time && socket.was_pinged) {
        silent.push_back(id);
      } else if (silence * 3 > settings_.idle_time && !std::exchange(socket.was_pinged, true)) {
        socket.wants_ping = true;
        lws_callback_on_writable(socket.connection);
      }
    }
    for (const SocketId id : silent) drop(id, "no answer");
    // On libuv it sets the timer for its own time-outs only after some input.
    lws_cancel_service(context_);
  }

  Listener& listener_;
  Settings settings_;
  uv_loop_t events_{};
  uv_timer_t alarm_{};
  std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> tls_{nullptr, SSL_CTX_free};
  /// The second is the end mark.
  std::array<lws_protocols, 2> protocols_{};
  lws_retry_bo_t no_pings_{};
  lws_context* context_ = nullptr;
  lws_vhost* host_ = nullptr;
  std::unordered_map<SocketId, Socket> sockets_;
  SocketId last_id_ = 0;
  /// What the listener has yet to hear.
  std::vector<std::pair<SocketId, std::string>> closed_;
  std::exception_ptr failure_;
  Clock::time_point next_look_;
};

Network::Network(Listener& listener, Settings settings)
    : loop_(std::make_unique<Loop>(listener, std::move(settings))) {
  loop_->start();
}

Network::~Network() = default;

int Network::port() const { return lws_get_vhost_listen_port(loop_->host_); }

std::size_t Network::most_sockets() const { return loop_->settings_.most_sockets; }

SocketId Network::connect(const Address& server, const std::string& game) {
  const SocketId id = ++loop_->last_id_;
  loop_->sockets_[id];
  const std::string path = server.folder + (game.empty() ? "live" : "live?game=" + game);
  const std::string authority = server.authority();
  lws_client_connect_info info{};
  info.context = loop_->context_;
  info.vhost = loop_->host_;
  info.address = server.host.c_str();
  info.port = server.port;
  info.host = authority.c_str();
  info.path = path.c_str();
  // A redirect would hand the secret to another server.
  info.ssl_connection = (server.is_secure ? LCCSCF_USE_SSL : 0) | LCCSCF_HTTP_NO_FOLLOW_REDIRECT;
  info.alpn = "http/1.1";
  info.opaque_user_data = Loop::tag_of(id);
  if (lws_client_connect_via_info(&info) == nullptr) loop_->forget(id, "");
  return id;
}

void Network::send(SocketId socket, std::string_view text) {
  Socket* const to = loop_->find(socket);
  if (to == nullptr || to->connection == nullptr || to->is_closing) return;
  to->unsent_bytes += to->outgoing.emplace_back(LWS_PRE, '\0').append(text).size();
  if (to->unsent_bytes > kMostUnsentBytes) return loop_->drop(socket, "too slow");
  lws_callback_on_writable(to->connection);
}

void Network::close(SocketId socket) {
  Socket* const closed = loop_->find(socket);
  if (closed == nullptr || closed->connection == nullptr) return drop(socket);
  closed->is_closing = true;
  lws_callback_on_writable(closed->connection);
}

void Network::drop(SocketId socket) { loop_->drop(socket, ""); }

void Network::run(std::chrono::milliseconds patience) {
  const bool waits = patience.count() > 0 && loop_->closed_.empty();
  const auto timeout = static_cast<std::uint64_t>(patience.count());
  uv_update_time(&loop_->events_);
  // It repeats, since libuv goes on to wait after a timer that was due at once.
  uv_timer_start(&loop_->alarm_, [](uv_timer_t* /*alarm*/) {}, timeout, timeout);
  uv_run(&loop_->events_, waits ? UV_RUN_ONCE : UV_RUN_NOWAIT);
  if (loop_->failure_) std::rethrow_exception(std::exchange(loop_->failure_, nullptr));
  if (const Clock::time_point now = Clock::now(); now >= loop_->next_look_) {
    loop_->next_look_ = now + 250ms;
    loop_->look_for_silence(now);
  }
  for (const auto& [id, cause] : std::exchange(loop_->closed_, {})) loop_->listener_.on_close(id, cause);
}

}  // namespace connect4::cli
