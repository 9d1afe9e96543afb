#include <array>
#include <string>

#include "fuzzing.hpp"
#include "server/hub.hpp"

namespace connect4::fuzz {
namespace {

using namespace cli;

class Checker final : public Sender {
 public:
  void send(SocketId /*socket*/, std::string_view text) override {
    const Reply reply = parse_reply(text);
    if (reply.kind == Reply::Kind::error) require_fit_to_show(reply.error);
    // It may have been withdrawn.
    if (reply.error_id == "no_such_game") game.clear();
    if (reply.kind != Reply::Kind::update) return;
    game = reply.game;
    shown = reply.number;
  }
  void close(SocketId /*socket*/) override {}

  /// Of the last update.
  std::string game;
  int shown = 0;
};

/// As a client reads what a server or a chat sends.
void read_as_client(std::string_view line) {
  try {
    if (line.starts_with('{')) {
      const LiveGame live(parse_reply(line).events);
    } else {
      const std::string link = parse_game_link(line).text();
      require(parse_game_link(link).text() == link, "a link reads back");
    }
  } catch (const Error& error) {
    require_fit_to_show(error.what());
  }
}

}  // namespace

/// A line's first byte chooses among four sockets and how much time passes. The rest is a message, or if
/// there is none the socket connects anew.
void try_input(std::string_view input) {
  const Log log = [](const std::string& line) { require_fit_to_show(line); };
  Store store;
  Checker checker;
  Hub hub(store, checker, ServerLimits({.max_games = 3, .max_connections = 4, .max_per_address = 4}), "",
          log);
  std::array<SocketId, 4> sockets{1, 2, 3, 4};
  for (const SocketId socket : sockets) hub.open(socket, "client");

  for (std::string_view line : lines_of(input)) {
    if (line.empty()) continue;
    const auto choice = static_cast<unsigned char>(line[0]);
    line.remove_prefix(1);
    SocketId& socket = sockets[choice % sockets.size()];
    if (line.empty()) {
      hub.close(socket);
      hub.open(socket += sockets.size(), "client");
    } else {
      hub.receive(socket, line);
      read_as_client(line);
    }
    hub.pass_time(Milliseconds(choice * 2));
    if (choice < 128) hub.flush();
  }

  HostedGames after_a_kill(store, log);
  if (checker.game.empty()) return;
  const HostedGame* const game = after_a_kill.load(checker.game);
  require(game != nullptr && game->live.last_number() >= checker.shown, "what was shown is stored");
}

}  // namespace connect4::fuzz
