#include "server/server.hpp"

#include <fmt/chrono.h>

#include "formats/text.hpp"
#include "platform/process.hpp"
#include "platform/signals.hpp"
#include "server/hub.hpp"
#include "server/site.hpp"

namespace connect4::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Milliseconds kTick{50};
/// Descriptors for plain HTTP and for sockets that are only there to be refused; and for the server's files.
constexpr std::size_t kMostRequests = 4000;
constexpr std::size_t kOwnFiles = 24;

/// A line is left out rather than waited for, so that a log that nobody reads stops no game.
void write_log(const std::string& line) {
  if (!platform::can_write_now(platform::kStandardError)) return;
  platform::write_all(platform::kStandardError,
                      fmt::format("{:%Y-%m-%dT%H:%M:%S}Z {}\n", fmt::gmtime(std::time(nullptr)), line));
}

class Server final : public Listener {
 public:
  Server(const ServerSettings& settings, std::size_t most_requests)
      : site_(settings.site.empty() ? find_own_site() : settings.site),
        store_(settings.data),
        transport_(*this, {.most_message_bytes = kMostRequestBytes,
                           .idle_time = std::chrono::seconds(settings.idle_seconds),
                           .most_requests = most_requests}),
        hub_(store_, transport_, ServerLimits(settings), settings.prefix, write_log) {
    if (!site_.has_app())
      write_log("only terminals can play, as the browser app is missing; `make site` builds it");
  }

  /// Returns the address to open. A link is made from that, so it has to be one that friends can reach.
  std::string listen(Address at) {
    if (at.host.starts_with('[') && at.host.ends_with(']')) at.host = at.host.substr(1, at.host.size() - 2);
    try {
      at.port = transport_.listen(at.host, at.port, [this](std::string_view path) { return page_at(path); });
    } catch (const std::runtime_error& error) {
      throw Error("cannot listen at " + printable(at.authority()) + ": " + error.what());
    }
    if (at.host == "0.0.0.0" || at.host == "::") {
      const std::vector<platform::NetworkAddress> own = platform::own_addresses();
      for (const auto& [network, address] : own)
        write_log(fmt::format("on the network of {}, open http://{}:{}", network, address, at.port));
      at.host = own.empty() ? "127.0.0.1" : own.front().address;
    }
    return fmt::format("http://{}:{}", at.bracketed_host(), at.port);
  }

  /// All the messages that came during one write to the disk share the next.
  void run() {
    while (!platform::interrupted()) {
      transport_.run(kTick);
      keep_time();
      hub_.flush();
    }
    if (hub_.games().can_store()) store_.append({}, hub_.games().now());
    write_log(store_.checkpoint() ? "stopped" : "stopped, with some events still in live.sqlite3-wal");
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
    hub_.pass_time(elapsed);
  }

  Page page_at(std::string_view path) const {
    if (path != "/health") return site_.find(path);
    if (!hub_.games().can_store()) return {.status = 503, .body = "cannot write to the disk\n"};
    if (hub_.is_full()) return {.status = 503, .body = "no room for a new game\n"};
    return {.body = "ok\n"};
  }

  Site site_;
  Store store_;
  Transport transport_;
  Hub hub_;
  Clock::time_point counted_until_ = Clock::now();
};

}  // namespace

void serve(ServerSettings settings, const std::function<void(const std::string& address)>& announce) {
  platform::interrupt_on_termination();
  const auto wanted = static_cast<std::size_t>(settings.max_connections);
  const std::size_t files =
      std::max(platform::raise_open_file_limit(wanted + kMostRequests + kOwnFiles), 2 * kOwnFiles) -
      kOwnFiles;
  const std::size_t sockets = std::min(wanted, files - std::min(kMostRequests, files / 4));
  settings.max_connections = static_cast<int>(sockets);

  Server server(settings, std::min(kMostRequests, files - sockets));
  announce(server.listen({.host = settings.host, .port = settings.port}));
  write_log(fmt::format("started, for up to {} connections", sockets));
  server.run();
}

}  // namespace connect4::cli
