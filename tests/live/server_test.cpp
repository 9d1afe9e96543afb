#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <map>
#include <set>

#include "live/running_server.hpp"
#include "net/transport.hpp"
#include "platform/streams.hpp"
#include "support/patience.hpp"

namespace connect4::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

sockaddr_in loopback(int port) {
  return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
}

/// A bare connection, which can say what no library would.
class Wire {
 public:
  Wire(const RunningServer& server, std::string_view bytes) : Wire(server.address().port, bytes) {}
  Wire(int port, std::string_view bytes) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address = loopback(port);
    EXPECT_EQ(connect(socket_.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    send(bytes);
  }

  void send(std::string_view bytes) { ::send(socket_.number(), &bytes.front(), bytes.size(), MSG_NOSIGNAL); }
  /// One WebSocket message, under a mask of zeros.
  void say(const std::string& text) {
    std::string frame{'\x81', static_cast<char>(0x80 | std::min<std::size_t>(text.size(), 126))};
    if (text.size() >= 126) frame += {static_cast<char>(text.size() >> 8), static_cast<char>(text.size())};
    send(frame + std::string(4, '\0') + text);
  }
  /// All that has come, once that includes `text` or the server has closed.
  std::string read_until(std::string_view text = "the end") {
    while (heard_.find(text) == std::string::npos) {
      pollfd readable{socket_.number(), POLLIN, 0};
      if (poll(&readable, 1, std::chrono::milliseconds(kPatience).count()) != 1)
        throw std::runtime_error("the server is silent after: " + heard_);
      std::array<char, 4096> bytes{};
      const ssize_t count = read(socket_.number(), bytes.data(), bytes.size());
      if (count <= 0) break;
      heard_.append(bytes.data(), static_cast<std::size_t>(count));
    }
    return heard_;
  }

 private:
  platform::Descriptor socket_;
  std::string heard_;
};

std::string get(const RunningServer& server, const std::string& path, const std::string& headers = "") {
  return Wire(server, "GET " + path + " HTTP/1.1\r\nHost: here\r\nConnection: close\r\n" + headers + "\r\n")
      .read_until();
}

std::string upgrade(const std::string& header = "") {
  return "GET /live HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
         "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
         header + (header.empty() ? "\r\n" : "\r\n\r\n");
}

Wire open_socket(const RunningServer& server, const std::string& header = "") {
  Wire wire(server, upgrade(header));
  EXPECT_THAT(wire.read_until("\r\n\r\n"), StartsWith("HTTP/1.1 101"));
  return wire;
}

/// The frame that closes a WebSocket with this code.
std::string close_frame(int code) {
  return {'\x88', 2, static_cast<char>(code >> 8), static_cast<char>(code)};
}

Finished run_tool(Strings words, const Home* home = nullptr) {
  return run({.arguments = std::move(words), .home = home, .program = "/usr/bin/env"});
}

/// Plays a game between two terminals, and returns its link.
std::string play_through(const std::string& url, const Strings& environment = {}) {
  Process host({.arguments = {"invite", url}, .environment = environment});
  host.send("1\n1\n1\n1\n");
  const std::string link = lines_of(host.read_until("\n")).at(0);
  const Finished guest = run({.arguments = {"join", link}, .environment = environment}, "2\n2\n2\n");
  EXPECT_THAT(guest.out, HasSubstr("Player x Wins!")) << guest.err;
  return link;
}

TEST(LiveServer, ServesTheSiteAndNothingOutsideIt) {
  RunningServer server;
  const Home& home = server.home();
  const std::string large(300000, 'w');
  home.write("site/assets/large.wasm", large);
  for (const std::string name : {"private", "site/.hidden", "site/copy.sqlite3"})
    home.write(name, "not for show");
  std::filesystem::create_symlink("../private", home.path() / "site/link");
  std::filesystem::create_directory_symlink("..", home.path() / "site/up");
  server.kill();
  server.start();

  EXPECT_THAT(get(server, "/?from=chat"), HasSubstr(R"(<meta name="live" content="1" /><title>Front)"));
  EXPECT_THAT(get(server, "/health"), EndsWith("\r\n\r\nok\n"));
  const std::string download = get(server, "/assets/large.wasm");
  EXPECT_THAT(download.substr(0, 400), HasSubstr("application/wasm"));
  EXPECT_TRUE(download.ends_with("\r\n\r\n" + large));
  for (const std::string path : {"/../private", "/%2e%2e/private", "/assets/..%2f..%2fprivate", "/link",
                                 "/up/private", "/.hidden", "/copy.sqlite3", "/../data/live.sqlite3"})
    EXPECT_THAT(get(server, path), ::testing::ContainsRegex("^HTTP/1.. 40[34]")) << path;
}

TEST(LiveServer, CompressesForWhoeverAsksAndSendsNothingTwice) {
  RunningServer server;
  const std::string script(50000, 's');
  server.home().write("site/a b.js", script);
  server.kill();
  server.start();
  EXPECT_EQ(run_tool({"curl", "-s", "--http2", "--compressed", server.url() + "/a%20b.js"}).out, script);
  for (const auto& [accepted, is_packed] : std::map<std::string, bool>{
           {"br, GZIP;q=0.5", true}, {"*", true}, {"gzip;q=0, *", false}, {"identity", false}, {"", false}}) {
    const std::string answer = get(server, "/a%20b.js", "Accept-Encoding: " + accepted + "\r\n");
    EXPECT_EQ(answer.size() < 1000, is_packed) << accepted;
    EXPECT_THAT(answer.substr(0, 500), HasSubstr("Vary: Accept-Encoding"));
  }
  const std::string front = get(server, "/");
  const std::size_t tag = front.find("ETag:") + 5;
  EXPECT_THAT(get(server, "/", "If-None-Match:" + front.substr(tag, front.find('\n', tag) + 1 - tag)),
              AllOf(StartsWith("HTTP/1.1 304"), EndsWith("\r\n\r\n")));
}

TEST(LiveServer, AnswersEveryRequest) {
  const RunningServer server;
  const std::string end = " HTTP/1.1\r\nHost: here\r\nConnection: close\r\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"GET /" + end + "Cookie: " + std::string(60000, 'c') + "\r\n", "^HTTP/1.1 200.*Date: .*Front"},
      {"GET /" + end + "Cookie: " + std::string(200000, 'c') + "\r\n", "^HTTP/1.1 431"},
      {"GET http://here/health?a=|{%" + end, "^HTTP/1.1 200.*ok"},
      {"HEAD /health" + end, "Content-Length: 3\r\n\r\n$"},
      {"GET /health HTTP/1.0\r\n", "^HTTP/1.0 200"},
      {"GET /health HTTP/1.1\r\nHost: here\r\n\r\nGET /" + end, "ok\nHTTP/1.1 200.*Front"},
      {"GET / HTTP/1.1\r\nConnection: close\r\n", "^HTTP/1.1 400"},
      {"POST / HTTP/1.1\r\nHost: here\r\nContent-Length: 9000000\r\n", "^HTTP/1.1 405.*Allow: GET, HEAD"},
      {"GET /live" + end, "^HTTP/1.1 426.*Upgrade: websocket"},
      {"GET /live" + end + "Upgrade: websocket\r\n", "^HTTP/1.1 400"},
      {"PRI * HTTP/2.0\r\n", "^HTTP/1.1 400"}};
  for (const auto& [request, answer] : cases)
    EXPECT_THAT(Wire(server, request + "\r\n").read_until(), ::testing::ContainsRegex(answer))
        << request.substr(0, 80);
}

TEST(LiveServer, EveryWebSocketEndsWithACloseFrame) {
  RunningServer server;
  const std::string mask(4, '\0');
  for (const auto& [frame, code] : std::map<std::string, int>{{"\x88\x82" + mask + "\x03\xe8", 1000},
                                                              {"\x81\x01"
                                                               "?",
                                                               1002},
                                                              {"\x81\x81" + mask + "\xff", 1007}}) {
    Wire wire = open_socket(server);
    wire.send(frame);
    EXPECT_THAT(wire.read_until(), EndsWith(close_frame(code)));
  }
  Wire wire = open_socket(server);
  server.process().signal(SIGTERM);
  EXPECT_THAT(wire.read_until(), EndsWith(close_frame(1001)));
}

/// Both ends in this process.
class LiveTransport : public ::testing::Test, public cli::Listener {
 protected:
  void on_open(cli::SocketId /*socket*/, const std::string& /*client*/) override { ++opened; }
  void on_text(cli::SocketId /*socket*/, std::string_view /*text*/) override {}
  void on_close(cli::SocketId /*socket*/, const std::string& why) override { cause = why; }

  /// Why a connection failed, or nothing.
  std::string call(const std::string& host, int port) {
    opened = 0;
    cause.clear();
    transport.connect({.host = host, .port = port}, "");
    while (opened < 2 && cause.empty()) transport.run(std::chrono::milliseconds(100));
    return cause;
  }

  cli::Transport transport{*this, {.most_requests = 5}};
  int opened = 0;
  std::string cause;
};

TEST_F(LiveTransport, TriesEveryAddressOfAName) {
  // No name at all stands for ::1 and then 127.0.0.1.
  EXPECT_EQ(call("", transport.listen("127.0.0.1", 0, {})), "");
  EXPECT_EQ(call("localhost", transport.listen("localhost", 0, {})), "");
}

TEST_F(LiveTransport, ConnectionsThatSayNothingMakeWayForNewOnes) {
  const int port = transport.listen("127.0.0.1", 0, {});
  std::vector<Wire> silent;
  silent.reserve(20);
  for (int count = 0; count < 20; ++count) silent.emplace_back(port, "GET");
  EXPECT_EQ(call("127.0.0.1", port), "");
  EXPECT_EQ(silent.front().read_until(), "");
}

TEST(LiveCertificate, AFaultIsNamed) {
  const Home home;
  ASSERT_EQ(
      run_tool({"sh", "-ec",
                "openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out request "
                "-subj /CN=localhost; for days in 0 9; do "
                "openssl x509 -req -in request -signkey key -days $days -out $days.pem; done"},
               &home)
          .status,
      0);
  for (const auto& [certificate, is_trusted, host, cause] :
       std::vector<std::tuple<std::string, bool, std::string, std::string>>{
           {"9.pem", false, "localhost", "is self-signed"},
           {"9.pem", true, "127.0.0.1", "is for another name"},
           {"9.pem", true, "localhost", "no live server answers"},
           {"0.pem", true, "localhost", "has expired"}}) {
    Process server({.arguments = {"openssl", "s_server", "-www", "-accept", "127.0.0.1:0", "-key", "key",
                                  "-cert", certificate},
                    .home = &home,
                    .program = "/usr/bin/env"});
    server.read_until("127.0.0.1:");
    const std::string url = "https://" + host + ':' + lines_of(server.read_until("\n")).at(0);
    const Strings trust = is_trusted ? Strings{"SSL_CERT_FILE=" + certificate} : Strings();
    EXPECT_THAT(run({.arguments = {"invite", url}, .environment = trust, .home = &home}).err,
                HasSubstr(cause));
  }
  const RunningServer plain;
  EXPECT_THAT(run_connect4({"invite", "https://" + plain.address().authority()}).err,
              HasSubstr("with http://"));
}

TEST(LiveServer, OnlyItsOwnPagesMayOpenASocket) {
  const RunningServer server;
  for (const std::string origin : {"http://here", "https://here"}) open_socket(server, "Origin: " + origin);
  for (const std::string origin : {"http://elsewhere", "http://here.example", "http://here:81", "null"})
    EXPECT_THAT(Wire(server, upgrade("Origin: " + origin)).read_until("\r\n"), HasSubstr(" 403")) << origin;
}

TEST(LiveServer, RefusesALongMessageAndTooManySocketsFromOneAddress) {
  const RunningServer server({"--max-per-address", "1"});
  Wire wordy = open_socket(server);
  wordy.say(std::string(1500, ' '));
  EXPECT_THAT(wordy.read_until(close_frame(1009)), AllOf(HasSubstr("too_long"), EndsWith(close_frame(1009))));

  const Wire first = open_socket(server, "X-Forwarded-For: 192.0.2.1");
  EXPECT_THAT(open_socket(server, "X-Forwarded-For: made-up, 192.0.2.1:5000").read_until(close_frame(1000)),
              HasSubstr("too_many_connections"));
  Wire other = open_socket(server, "X-Forwarded-For: 192.0.2.2");
  other.say(R"({"type":"ping"})");
  EXPECT_THAT(other.read_until("pong"), HasSubstr("pong"));
}

TEST(LiveServer, SlowAndSilentClientsHoldUpNobodyAndAreDropped) {
  RunningServer server({"--idle-seconds", "3"});
  server.home().write("site/large", std::string(std::size_t{20} << 20, 'w'));
  server.kill();
  server.start();
  const Wire never_reads(server, "GET /large HTTP/1.1\r\nHost: here\r\n\r\n");
  Wire half_a_request(server, "GET / HT");
  Wire half_a_message = open_socket(server);
  half_a_message.say(R"({"type":"create","secret":")" + std::string(32, 'a') + "\"}");
  half_a_message.send("\x81\xfe");
  play_through(server.url());
  EXPECT_THAT(half_a_message.read_until(close_frame(1001)),
              AllOf(HasSubstr("update"), EndsWith(close_frame(1001))));
  EXPECT_THAT(half_a_request.read_until(), StartsWith("HTTP/1.1 408"));
}

TEST(LiveServer, SaysWhyItCannotStartAndStopsAtCtrlC) {
  RunningServer server;
  const Home& home = server.home();
  home.write("junk/live.sqlite3", std::string(200, 'j'));
  const std::vector<std::pair<Strings, std::string>> cases{
      {{"serve", "--port", "0", "--data", "data"}, "in use by another server"},
      {{"serve", "--port", std::to_string(server.address().port)}, "the port is in use"},
      {{"serve", "--port", "0", "--data", "junk"}, "not a database"},
      {{"serve", "--port", "0", "--site", "junk"}, "no index.html"}};
  for (const auto& [arguments, cause] : cases) {
    const Finished refused = run({.arguments = arguments, .home = &home});
    EXPECT_EQ(refused.status, 1) << cause;
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
  const Wire connected = open_socket(server);
  server.process().signal(SIGINT);
  EXPECT_EQ(server.process().wait().status, -SIGINT);
}

/// Caddy with one of the recipes in deploy/, on the loopback address and under a certificate of its own.
class Caddy {
 public:
  Caddy(const std::string& recipe, const std::vector<int>& server_ports) {
    const platform::Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(probe.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
    getsockname(probe.number(), reinterpret_cast<sockaddr*>(&address), &size);
    // The probe keeps the port from others until Caddy, which shares ports, has it.
    const int yes = 1;
    setsockopt(probe.number(), SOL_SOCKET, SO_REUSEPORT, &yes, sizeof yes);
    url = "https://localhost:" + std::to_string(ntohs(address.sin_port));

    std::filesystem::copy_file(source_path("deploy/" + recipe), home_.path() / "Caddyfile");
    std::string text = home_.read("Caddyfile");
    const auto replace = [&](const std::string& old, const std::string& fresh) {
      for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
        text.replace(at, old.size(), fresh);
    };
    replace("play.example.org {", url + " {\nbind 127.0.0.1");
    int listed = 8044;
    for (const int port : server_ports) replace(":" + std::to_string(listed++), ":" + std::to_string(port));
    home_.write("Caddyfile",
                "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n}\n" + text);
    process_.emplace(Launch{.arguments = {"caddy", "run"}, .home = &home_, .program = "/usr/bin/env"});
    process_->wait_until([&] { return process_->err().find("certificate obtained") != std::string::npos; });
    process_->wait_until([&] { return fetch("/health") == "ok\n"; });
  }

  std::string certificate() const {
    return home_.path() / ".local/share/caddy/pki/authorities/local/root.crt";
  }
  std::string fetch(const std::string& path) const {
    return run_tool({"curl", "-4s", "--cacert", certificate(), url + path}).out;
  }

  std::string url;

 private:
  Home home_;
  std::optional<Process> process_;
};

TEST(LiveBehindCaddy, AGameIsPlayedOverTlsWithATrustedCertificateOnly) {
  RunningServer server;
  const Caddy caddy("Caddyfile", {server.address().port});
  EXPECT_THAT(caddy.fetch("/"), HasSubstr("Front"));
  EXPECT_THAT(play_through(caddy.url, {"SSL_CERT_FILE=" + caddy.certificate()}),
              StartsWith(caddy.url + "/#live="));
  const Finished doubtful = run_connect4({"invite", caddy.url});
  EXPECT_EQ(doubtful.status, 1);
  EXPECT_THAT(doubtful.out, Not(HasSubstr("live=")));
  EXPECT_THAT(doubtful.err, HasSubstr("its certificate is not trusted"));
  server.kill();
  EXPECT_THAT(
      run({.arguments = {"invite", caddy.url}, .environment = {"SSL_CERT_FILE=" + caddy.certificate()}}).err,
      HasSubstr("the server behind it does not (HTTP 502 Bad Gateway)"));
}

TEST(LiveBehindCaddy, SeveralServersShareTheGames) {
  const RunningServer first({"--prefix", "a"});
  const RunningServer second({"--prefix", "b"});
  const Caddy caddy("several.Caddyfile", {first.address().port, second.address().port});
  std::set<char> prefixes;
  for (int games = 0; games < 2; ++games) {
    const std::string link = play_through(caddy.url, {"SSL_CERT_FILE=" + caddy.certificate()});
    prefixes.insert(link.at(link.find('=') + 1));
  }
  EXPECT_THAT(prefixes, ::testing::ElementsAre('a', 'b'));
}

}  // namespace
}  // namespace connect4::testing
