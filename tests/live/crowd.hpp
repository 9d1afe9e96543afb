#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "connect4/random.hpp"
#include "live/protocol.hpp"
#include "net/transport.hpp"

namespace connect4::testing {

/// Many pairs of players on one thread, each with a WebSocket of its own. They move at random, to a
/// timetable, and play again when a game ends. `run` throws if the server loses or changes anything that one
/// has seen.
class Crowd final : private cli::Listener {
 public:
  using Clock = std::chrono::steady_clock;

  struct Settings {
    int games = 1;
    /// Between two moves of one game.
    Milliseconds interval{};
    std::optional<TimeControl> clock = {};
    std::uint64_t seed = 1;
    /// Whether some moves are sent twice.
    bool repeats = false;
  };

  struct Tally {
    /// For each move, from its place in the timetable until the opponent had it.
    std::vector<Clock::duration> delays;
    /// Places in the timetable at which a game was not ready for a move.
    int missed = 0;
    /// Refusals because the server could not write.
    int unstored = 0;
  };

  Crowd(cli::Address server, const Settings& settings);

  /// Does what is due, and waits a millisecond at most.
  void run();
  /// Cuts the connection of one player, who comes back.
  void drop_somebody();
  void set_moving(bool is_moving) { is_moving_ = is_moving; }
  /// True if everybody is connected, and has seen all that their opponent has.
  bool is_settled() const;
  Tally& tally() { return tally_; }

 private:
  struct Seat {
    std::string secret;
    std::optional<cli::SocketId> socket;
    bool is_online = false;
    std::optional<LiveGame> live;
    Player side = Player::x;
  };
  struct Table {
    std::string game;
    /// The host, and the guest.
    std::array<Seat, 2> seats;
    Clock::time_point move_was_due;
    /// The event that the last move followed.
    int moved_after = 0;
  };
  struct Place {
    Table* table;
    Seat* seat;
  };

  void connect(Table& table, Seat& seat);
  void take_turn(Table& table, Clock::time_point due);
  void send(const Seat& seat, LiveCommand command);
  void follow(Table& table, Seat& seat, const Reply& reply);
  void on_open(cli::SocketId socket, const std::string& client) override;
  void on_text(cli::SocketId socket, std::string_view text) override;
  void on_close(cli::SocketId socket, const std::string& cause) override;

  cli::Address server_;
  Settings settings_;
  Random random_;
  std::vector<Table> tables_;
  std::unordered_map<cli::SocketId, Place> places_;
  cli::Transport transport_;
  Clock::time_point next_due_ = Clock::now();
  std::size_t next_table_ = 0;
  int online_ = 0;
  bool is_moving_ = true;
  Tally tally_;
};

}  // namespace connect4::testing
