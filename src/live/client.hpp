#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "connect4/random.hpp"
#include "connect4/saved_game.hpp"
#include "live/protocol.hpp"

namespace connect4 {

/// One person's end of a live game. It has no socket, clock or store: the time and the server's messages go
/// in, and orders for the socket, news and a view come out. It connects again whenever it must.
class LiveClient {
 public:
  struct Settings {
    /// A `create` or a `join`.
    Request entry;
    /// Whether to wait for a server that has never let this client in.
    bool is_patient = true;
    /// "Ann (x)" for "Ann".
    bool names_sides = false;
    /// Spreads the tries, or everybody would come back to a restarted server at once.
    std::uint64_t seed = 0;
  };

  /// For the socket. After `hang_up`, nothing more of that socket may be passed in.
  struct Order {
    enum class Kind : std::uint8_t { connect, send, hang_up };

    Kind kind = Kind::send;
    std::string text = {};
  };

  /// Something that has just happened.
  struct News {
    /// May be empty.
    Message words;
    /// Set if the position changed.
    std::optional<Game> game = {};
    bool is_move = false;
    /// It should not be missed: this player's turn, an offer to answer, or the end.
    bool calls = false;
  };

  /// A finished game of the series.
  struct Round {
    int number = 1;
    /// It has no date.
    SavedGame saved;
    std::optional<Player> you;
  };

  explicit LiveClient(Settings settings) : settings_(std::move(settings)), random_(settings_.seed) {}

  /// Call it about once a second or more, and before each input below. `now` is from a steady clock.
  void pass_time(Milliseconds now);
  void on_open();
  void on_text(std::string_view text);
  /// Also for a socket that never opened. `cause` may be empty.
  void on_close(std::string_view cause);
  /// Tests the line at once, as after a sleep.
  void check_line();

  /// Keep the secret first, so that a lost answer loses no seat.
  void take_seat(std::string secret, std::string name);
  /// Sends the command, on each new connection until it is answered; or else sets `refusal`.
  void ask(LiveCommand command);
  /// Likewise. It ends with `is_withdrawn`, unless the friend was quicker.
  void withdraw();

  std::vector<Order> take_orders() { return std::exchange(orders_, {}); }
  std::vector<News> take_news() { return std::exchange(news_, {}); }
  bool has_news() const { return !news_.empty(); }
  /// Every finished game, whenever what was filed may differ. A filed game that is not among them is of a
  /// history that the server no longer has.
  std::optional<std::vector<Round>> take_results();

  /// Empty until the server has opened the game.
  const std::string& id() const { return settings_.entry.game; }
  bool has_game() const { return live_.has_value(); }
  /// This and the questions about play need `has_game`.
  const LiveGame& live() const { return *live_; }
  /// Empty for a watcher.
  std::optional<Player> side() const { return side_; }
  const Presence& presence() const { return presence_; }
  bool is_online() const { return line_ == Line::online; }
  bool is_my_turn() const { return side_ && side_ == live_->to_move(); }
  bool is_asked() const { return side_ && live_->is_asked(*side_); }
  bool awaits_answer() const { return pending_.has_value(); }
  /// The move that is on its way.
  std::optional<Action> pending_move() const;
  /// Why `ask` would refuse; or nothing.
  Message objection(const LiveCommand& command) const;
  /// It stands while the server is not heard from, and does not go up during a turn.
  Milliseconds time_left(Player side) const { return live_->time_left(side, server_now_); }

  /// Whose move it is, or who won.
  Message standing() const;
  /// What the board does not show: why the game ended, the last event, an open offer.
  Message remarks() const;
  /// Why the last command was refused, for as long as that is true. A clause.
  const Message& refusal() const { return refusal_; }
  /// Why nothing gets through for now.
  const Message& trouble() const { return trouble_; }
  /// Why nothing ever will. A clause.
  const Message& failure() const { return failure_; }
  /// The server has no such game.
  bool is_gone() const { return is_gone_; }
  bool is_withdrawn() const { return is_gone_ && pending_ && pending_->kind == Request::Kind::withdraw; }

 private:
  enum class Line : std::uint8_t { resting, connecting, entering, online, ended };

  void send(const Request& request);
  void hang_up(Line next);
  void lose(Message trouble, Message cause);
  void fail(Message cause);
  Milliseconds patience() const;
  void refused(const Reply& reply);
  void update(const Reply& reply);
  void follow(const LiveEvent& event, bool is_host);
  void hear_time(Milliseconds server_time);
  Message name_of(Player side) const;
  Message words_for(const LiveEvent& event) const;

  Settings settings_;
  Random random_;
  Milliseconds now_{};
  Line line_ = Line::resting;
  bool has_opened_ = false;
  /// Tries in a row that came to nothing.
  int failures_ = 0;
  /// For the next try while resting; otherwise for the oldest answer that is awaited.
  std::optional<Milliseconds> deadline_;
  bool awaits_pong_ = false;
  std::optional<Request> pending_;

  std::optional<LiveGame> live_;
  std::optional<Player> side_;
  Presence presence_;
  /// The server's clock as it was last heard, when that was, and the estimate that is shown.
  Milliseconds server_time_{};
  Milliseconds heard_at_{};
  Milliseconds server_now_{};
  /// The last event of a history that replaced ours.
  int replaced_at_ = 0;
  bool has_results_ = false;
  bool is_gone_ = false;
  LiveCommand refused_;
  Message refusal_;
  Message trouble_;
  Message failure_;
  std::vector<Order> orders_;
  std::vector<News> news_;
};

/// "4:59", rounded up.
std::string clock_words(Milliseconds left);
/// What a watcher should know once both seats are taken.
Message advice_to_watcher();

}  // namespace connect4
