#include "server/server.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
#include <unistd.h>

#include <ctime>

#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/play/timestamp.hpp"
#include "server/hub.hpp"
#include "server/site.hpp"

namespace connect4::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Milliseconds kTick{50};

/// A line is left out rather than waited for, so that a log that nobody reads stops no game.
void write_log(const std::string& line) {
  pollfd log{STDERR_FILENO, POLLOUT, 0};
  if (poll(&log, 1, 0) == 1) print_note(now_in_utc() + ' ' + line);
}

/// A link is made from the address that its maker used, so that has to be one that friends can reach.
void log_own_addresses(int port) {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> all(first, freeifaddrs);
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    if ((each->ifa_flags & IFF_LOOPBACK) != 0 || (each->ifa_flags & IFF_RUNNING) == 0) continue;
    const char* const address = inet_ntoa(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr);
    write_log(fmt::format("on the network of {}, open http://{}:{}", each->ifa_name, address, port));
  }
}

class Server final : public Listener {
 public:
  explicit Server(const ServeOptions& options)
      : site_(options.site.empty() ? find_own_site() : options.site),
        store_(options.data),
        network_(*this, {.listen_at = Address{.host = options.host, .port = options.port},
                         .find_page = [this](std::string_view path) { return page_at(path); },
                         .most_sockets = static_cast<std::size_t>(options.max_connections),
                         .most_message_bytes = kMostRequestBytes,
                         .idle_time = std::chrono::seconds(options.idle_seconds)}),
        hub_(store_, network_,
             {.games = options.max_games,
              .connections = static_cast<int>(network_.most_sockets()),
              .connections_per_client = options.max_per_address,
              .keep_days = options.keep_days},
             options.prefix, write_log) {
    print_line(fmt::format("http://{}:{}", Address{.host = options.host}.bracketed_host(), network_.port()));
    flush_output();
    write_log(fmt::format("started with {} games, for up to {} connections", hub_.rooms().size(),
                          network_.most_sockets()));
    if (options.host == "0.0.0.0" || options.host == "::") log_own_addresses(network_.port());
    if (!site_.has_app())
      write_log("only terminals can play, as the browser app is missing; `make site` builds it");
  }

  /// All the messages that came during one write to the disk share the next.
  void run() {
    while (!interrupted()) {
      network_.run(kTick);
      keep_time();
      hub_.flush();
    }
    write_log("stopped");
  }

 private:
  void on_open(SocketId socket, const std::string& client) override { hub_.open(socket, client); }
  void on_text(SocketId socket, std::string_view text) override {
    keep_time();
    hub_.receive(socket, text);
  }
  void on_close(SocketId socket, const std::string& /*cause*/) override { hub_.close(socket); }

  void keep_time() {
    const auto elapsed = std::chrono::floor<Milliseconds>(Clock::now() - counted_until_);
    counted_until_ += elapsed;
    hub_.pass_time(elapsed, std::time(nullptr));
  }

  Page page_at(std::string_view path) const {
    if (path != "/health") return site_.find(path);
    if (hub_.rooms().can_store()) return {.body = "ok\n"};
    return {.status = 503, .body = "cannot write to the disk\n"};
  }

  Site site_;
  Store store_;
  Network network_;
  Hub hub_;
  Clock::time_point counted_until_ = Clock::now();
};

}  // namespace

void serve(const ServeOptions& options) { Server(options).run(); }

}  // namespace connect4::cli
