#include "cli/live/client.hpp"

#include <utility>

#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/live/keepsakes.hpp"
#include "cli/live/words.hpp"
#include "formats/text.hpp"
#include "net/secret.hpp"

namespace connect4::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kTimeBetweenTries = 500ms;

}  // namespace

LiveClient::LiveClient(GameLink link, Request entry)
    : link_(std::move(link)),
      entry_(std::move(entry)),
      network_(*this, {.reaches_https = link_.server.is_secure, .idle_time = 15s}) {}

LiveClient::LiveClient(const Address& server, const Invitation& invitation)
    : LiveClient(GameLink{server, ""}, Request{Request::Kind::create, new_secret(), invitation}) {
  wait_for_game();
}

LiveClient::LiveClient(const GameLink& link, const std::string& name)
    : LiveClient(link, Request{Request::Kind::join, new_secret(), {.name = name}, link.game}) {
  try_to("read your seat", [this] {
    const std::optional<std::string> secret = held_secret(link_);
    is_patient_ = holds_secret_ = secret.has_value();
    entry_.secret = secret.value_or(entry_.secret);
  });
  // A file that could not be read is not written over either.
  if (has_news()) holds_secret_ = true;
  wait_for_game();
}

void LiveClient::wait_for_game() {
  while (!live_) {
    run(100ms);
    if (live_) break;
    for (const News& news : take_news()) print_note(news.words);
  }
}

void LiveClient::run(std::chrono::milliseconds patience) {
  throw_if_interrupted();
  if (!socket_ && Clock::now() >= next_try_) socket_ = network_.connect(link_.server, link_.game);
  network_.run(patience);
}

void LiveClient::send(LiveCommand command) {
  command.after = live_->last_number();
  pending_ = command;
  if (is_online_)
    network_.send(*socket_, format_request({.kind = Request::Kind::command, .command = command}));
}

std::vector<LiveClient::News> LiveClient::take_news() { return std::exchange(news_, {}); }

bool LiveClient::is_my_turn() const {
  return !live_->has_free_seat() && !live_->game().is_over() && side_ == live_->actor();
}

const LiveEvent* LiveClient::offer_to_answer() const {
  const LiveEvent* const offer = live_->open_offer();
  return side_ && offer != nullptr && offer->side != side_ ? offer : nullptr;
}

Milliseconds LiveClient::time_left(Player side) const {
  return live_->time_left(side, server_time_ + std::chrono::floor<Milliseconds>(Clock::now() - heard_at_));
}

void LiveClient::on_open(SocketId socket, const std::string& /*client*/) {
  is_patient_ = true;
  // Before the seat is asked for, so that no crash can lose it.
  if (!link_.game.empty() && !std::exchange(holds_secret_, true))
    try_to("keep your seat", [this] { hold_secret(link_, entry_.secret); });
  entry_.after = live_ && !starts_afresh_ ? live_->last_number() : 0;
  network_.send(socket, format_request(entry_));
}

void LiveClient::on_close(SocketId /*socket*/, const std::string& cause) {
  socket_.reset();
  is_online_ = false;
  next_try_ = Clock::now() + kTimeBetweenTries;
  const std::string detail = cause.empty() ? "" : " (" + printable(trimmed(cause), 100) + ")";
  if (!is_patient_) throw Error("no live server answers at " + link_.server.origin() + detail);
  if (!std::exchange(said_offline_, true)) news_.push_back({"The server is out of reach. Waiting for it..."});
}

void LiveClient::on_text(SocketId /*socket*/, std::string_view text) {
  const Reply reply = parse_reply(text);
  if (reply.kind == Reply::Kind::error) refused(reply);
  if (reply.kind == Reply::Kind::update) update(reply);
}

void LiveClient::refused(const Reply& reply) {
  if (reply.error_id == "stale") return;
  if (reply.may_retry && live_) {
    if (!std::exchange(said_offline_, true)) news_.push_back({"Trying again, as " + reply.error + "."});
    return;
  }
  if (!is_online_ || reply.error_id == "no_such_game" || reply.error_id == "too_many_at_seat")
    throw Error(reply.error);
  pending_.reset();
  news_.push_back({"That cannot be done: " + reply.error + "."});
}

void LiveClient::update(const Reply& reply) {
  if (live_ && !starts_afresh_ && reply.number < live_->last_number()) {
    starts_afresh_ = true;
    return network_.drop(*socket_);
  }
  if (reply.events.empty() && (!live_ || starts_afresh_))
    throw Error("the server sent a game without events");
  if (link_.game.empty()) {
    link_.game = entry_.game = reply.game;
    // A game that has expired must not be opened anew.
    entry_.kind = Request::Kind::join;
    holds_secret_ = true;
    try_to("keep your seat", [this] { hold_secret(link_, entry_.secret); });
  }
  const bool was_reset = std::exchange(starts_afresh_, false);
  if (was_reset) live_.reset();
  const bool is_news = live_.has_value();
  const bool had_both = is_news && !live_->has_free_seat();
  for (const LiveEvent& event : reply.events) follow(event, reply.you.has_value(), is_news);
  if (was_reset) news_.push_back({"The server has gone back to an earlier position.", live_->game()});
  if (!awaits_answer() || !reply.you || was_reset) pending_.reset();
  side_ = reply.you;

  for (const Player side : {Player::x, Player::o}) {
    const bool is_there = reply.presence.connected[static_cast<std::size_t>(side)];
    if (had_both && side != side_ && reply.events.empty() &&
        is_there != presence_.connected[static_cast<std::size_t>(side)])
      news_.push_back({live_name(*live_, side) + (is_there ? " is back." : " is away.")});
  }
  presence_ = reply.presence;
  server_time_ = *reply.now;
  heard_at_ = Clock::now();

  const bool is_back = !std::exchange(is_online_, true);
  if (!pending_ && std::exchange(said_offline_, false) && is_news) news_.push_back({"Connected again."});
  if (is_back && pending_)
    network_.send(*socket_, format_request({.kind = Request::Kind::command, .command = *pending_}));
}

void LiveClient::follow(const LiveEvent& event, bool is_player, bool is_news) {
  using enum LiveEvent::Kind;
  if (live_) {
    live_->replay(event);
  } else {
    live_.emplace(std::span(&event, 1));
  }
  const bool changes_position =
      event.kind == moved || event.kind == took_back || event.kind == ended || event.kind == restarted;
  if (is_player && changes_position && live_->game().is_over())
    try_to("keep the game", [this] { keep_finished_game(link_, *live_); });
  if (!is_news) return;
  news_.push_back(
      {event_words(*live_, event),
       changes_position && !event.action.takes_side() ? std::optional(live_->game()) : std::nullopt,
       event.kind == moved});
}

void LiveClient::try_to(const char* what, const std::function<void()>& write) {
  try {
    write();
  } catch (const Error& error) {
    news_.push_back({std::string("Could not ") + what + ": " + error.what()});
  }
}

}  // namespace connect4::cli
