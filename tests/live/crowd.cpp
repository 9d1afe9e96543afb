#include "live/crowd.hpp"

#include <stdexcept>
#include <utility>

#include "net/secret.hpp"
#include "platform/process.hpp"

namespace connect4::testing {
namespace {

/// More handshakes at once would overflow the server's queue of connections.
constexpr int kMostConnecting = 500;

void require(bool holds, const char* fault) {
  if (!holds) throw std::logic_error(fault);
}

}  // namespace

Crowd::Crowd(cli::Address server, const Settings& settings)
    : server_(std::move(server)),
      settings_(settings),
      random_(settings.seed),
      tables_(static_cast<std::size_t>(settings.games)),
      transport_(*this, {}) {
  const std::size_t files = 2 * tables_.size() + 100;
  require(platform::raise_open_file_limit(files) >= files, "the limit on open files is too low");
  for (Table& table : tables_) {
    for (Seat& seat : table.seats) seat.secret = cli::new_secret();
  }
}

void Crowd::run() {
  const Clock::time_point now = Clock::now();
  for (std::size_t turns = 0; next_due_ <= now && turns < tables_.size(); ++turns) {
    take_turn(tables_[next_table_], next_due_);
    next_table_ = (next_table_ + 1) % tables_.size();
    next_due_ += Clock::duration(settings_.interval) / settings_.games;
  }
  transport_.run(Milliseconds(1));
}

void Crowd::drop_somebody() {
  const Seat& seat = tables_[random_.next() % tables_.size()].seats[random_.next() % 2];
  if (seat.socket) transport_.drop(*seat.socket);
}

bool Crowd::is_settled() const {
  if (online_ < 2 * settings_.games) return false;
  for (const Table& table : tables_) {
    if (table.seats[0].live->last_number() != table.seats[1].live->last_number()) return false;
  }
  return true;
}

void Crowd::connect(Table& table, Seat& seat) {
  if (seat.socket || static_cast<int>(places_.size()) - online_ >= kMostConnecting) return;
  seat.socket = transport_.connect(server_, table.game);
  places_.emplace(*seat.socket, Place{&table, &seat});
}

void Crowd::take_turn(Table& table, Clock::time_point due) {
  connect(table, table.seats[0]);
  if (!table.game.empty()) connect(table, table.seats[1]);
  if (!is_moving_) return;
  for (const Seat& seat : table.seats) {
    if (!seat.is_online || seat.live->has_free_seat() || seat.live->last_number() == table.moved_after)
      continue;
    const Board& board = seat.live->game().board();
    if (seat.live->game().is_over() || board.to_move() != seat.side) continue;
    int column = 0;
    do {
      column = random_.below(board.rules().width());
    } while (!board.can_drop(column));
    table.move_was_due = due;
    table.moved_after = seat.live->last_number();
    send(seat, {.action = Action::drop(column)});
    if (settings_.repeats && random_.below(4) == 0) send(seat, {.action = Action::drop(column)});
    return;
  }
  ++tally_.missed;
}

void Crowd::send(const Seat& seat, LiveCommand command) {
  command.after = seat.live->last_number();
  transport_.send(*seat.socket, format_request({.kind = Request::Kind::command, .command = command}));
}

void Crowd::on_open(cli::SocketId socket, const std::string& /*client*/) {
  const auto [table, seat] = places_.at(socket);
  // The whole past is asked for again, to be compared.
  transport_.send(socket,
                  format_request({.kind = table->game.empty() ? Request::Kind::create : Request::Kind::join,
                                  .secret = seat->secret,
                                  .invitation = {.clock = settings_.clock},
                                  .game = table->game,
                                  .after = 0}));
}

void Crowd::on_text(cli::SocketId socket, std::string_view text) {
  const Reply reply = parse_reply(text);
  const auto [table, seat] = places_.at(socket);
  if (reply.kind == Reply::Kind::update) return follow(*table, *seat, reply);
  if (reply.error_id == "cannot_store") ++tally_.unstored;
  require(reply.may_retry || reply.error_id == "stale", reply.error.c_str());
}

void Crowd::follow(Table& table, Seat& seat, const Reply& reply) {
  require(reply.you.has_value(), "a seat was lost");
  require(!seat.live || reply.number >= seat.live->last_number(), "an event that was shown is lost");
  table.game = reply.game;
  seat.side = *reply.you;
  for (const LiveEvent& event : reply.events) {
    if (!seat.live) {
      seat.live.emplace(std::span(&event, 1));
    } else if (event.number <= seat.live->last_number()) {
      require(event == seat.live->events()[static_cast<std::size_t>(event.number - 1)],
              "an event has changed");
    } else {
      seat.live->replay(event);
      if (event.kind == LiveEvent::Kind::moved && event.side != seat.side)
        tally_.delays.push_back(Clock::now() - table.move_was_due);
    }
  }
  if (!std::exchange(seat.is_online, true)) ++online_;
  const LiveEvent* const offer = seat.live->open_offer();
  if (seat.live->game().is_over() && (offer == nullptr ? seat.side == Player::x : offer->side != seat.side))
    send(seat, {.kind = LiveCommand::Kind::offer, .offer = Offer::rematch});
}

void Crowd::on_close(cli::SocketId socket, const std::string& /*cause*/) {
  const auto [table, seat] = places_.at(socket);
  places_.erase(socket);
  seat->socket.reset();
  if (std::exchange(seat->is_online, false)) --online_;
  table->moved_after = 0;
}

}  // namespace connect4::testing
