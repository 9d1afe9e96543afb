#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "live/protocol.hpp"
#include "net/network.hpp"

namespace connect4::cli {

/// One person's view of a live game. It replays the server's events, connects again whenever it must, and
/// keeps the seat and each finished game in the data folder.
class LiveClient final : private Listener {
 public:
  /// Something to show.
  struct News {
    /// Safe to print; may be empty.
    std::string words;
    /// Set if the position changed.
    std::optional<Game> game = {};
    bool is_move = false;
  };

  // Each returns once it has the game. They throw Error, as `run` does, and Interrupted.
  LiveClient(const Address& server, const Invitation& invitation);
  LiveClient(const GameLink& link, const std::string& name);

  /// Talks to the server for `patience` at most. Throws Error if the game is out of reach for good.
  void run(std::chrono::milliseconds patience);
  /// It is sent again on each new connection, until it has worked, been refused or gone stale.
  void send(LiveCommand command);
  bool awaits_answer() const { return pending_ && !live_->is_stale(*side_, *pending_); }
  bool has_news() const { return !news_.empty(); }
  std::vector<News> take_news();

  const GameLink& link() const { return link_; }
  const LiveGame& live() const { return *live_; }
  /// Empty for a watcher.
  std::optional<Player> side() const { return side_; }
  bool is_my_turn() const;
  /// The other player's offer, or null.
  const LiveEvent* offer_to_answer() const;
  bool is_online() const { return is_online_; }
  const Presence& presence() const { return presence_; }
  Milliseconds time_left(Player side) const;

 private:
  using Clock = std::chrono::steady_clock;

  LiveClient(GameLink link, Request entry);

  void wait_for_game();
  void on_open(SocketId socket, const std::string& client) override;
  void on_text(SocketId socket, std::string_view text) override;
  void on_close(SocketId socket, const std::string& cause) override;
  void refused(const Reply& reply);
  void update(const Reply& reply);
  void follow(const LiveEvent& event, bool is_player, bool is_news);
  /// A data folder that fails costs a warning, and not the game.
  void try_to(const char* what, const std::function<void()>& write);

  GameLink link_;
  Request entry_;
  Network network_;
  std::optional<SocketId> socket_;
  Clock::time_point next_try_;
  /// Whether a server that is away is waited for.
  bool is_patient_ = false;
  bool holds_secret_ = false;
  bool is_online_ = false;
  bool said_offline_ = false;
  std::optional<LiveGame> live_;
  /// Set when the server has fewer events than we have, as after a backup was restored.
  bool starts_afresh_ = false;
  std::optional<Player> side_;
  Presence presence_;
  Milliseconds server_time_{};
  Clock::time_point heard_at_;
  std::optional<LiveCommand> pending_;
  std::vector<News> news_;
};

}  // namespace connect4::cli
