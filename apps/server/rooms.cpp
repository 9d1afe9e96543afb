#include "server/rooms.hpp"

#include <algorithm>
#include <utility>

#include "connect4/describe.hpp"
#include "formats/json.hpp"

namespace connect4::cli {
namespace {

using namespace std::chrono_literals;

/// Long enough for players to connect again.
constexpr Milliseconds kGraceAfterOutage = 3s;
/// A longer step of time means that the server was stopped or starved.
constexpr Milliseconds kLongestStep = 500ms;
/// While a clock runs, its reading is stored this often, so a kill gives back no more than this.
constexpr Milliseconds kHeartbeat = 1s;
constexpr Milliseconds kTimeCheck = 100ms;
constexpr std::size_t kMostRowsRemovedAtOnce = 2000;

}  // namespace

std::optional<Player> Room::side_of(const std::string& key) const {
  if (key.empty() || (key != keys[0] && key != keys[1])) return std::nullopt;
  return key == keys[0] ? live.host_side() : opponent(live.host_side());
}

Rooms::Rooms(Store& store, Log log)
    : store_(store), log_(std::move(log)), now_(store.clock()), stored_now_(now_) {
  store.read([this](const StoredEvent& stored) {
    if (const auto found = rooms_.find(stored.game); found != rooms_.end()) {
      found->second.live.replay(stored.event);
    } else {
      rooms_.emplace(stored.game, Room{LiveGame({&stored.event, 1})});
    }
    if (stored.event.number <= 2) rooms_.at(stored.game).keys.at(stored.event.number - 1) = stored.seat_key;
    keep(stored);
  });
  if (!timed_.empty()) grace_left_ = kGraceAfterOutage;
}

void Rooms::pass_time(Milliseconds elapsed, std::int64_t wall) {
  wall_ = wall;
  since_commit_ += elapsed;
  since_time_check_ += elapsed;
  if (!can_store_) return;
  const Milliseconds step = std::min(elapsed, kLongestStep);
  const Milliseconds free = std::min(step, grace_left_);
  grace_left_ -= free;
  now_ += step - free;
}

const Room* Rooms::find(const std::string& game) const {
  const auto found = rooms_.find(game);
  return found == rooms_.end() ? nullptr : &found->second;
}

void Rooms::open(const std::string& game, const Invitation& invitation, const std::string& key) {
  const Room& room = rooms_.emplace(game, Room{LiveGame(invitation, now_), {key, ""}}).first->second;
  record(game, room.live.events().front(), key);
}

void Rooms::join(const std::string& game, const std::string& name, const std::string& key) {
  Room& room = rooms_.at(game);
  record(game, room.live.join(name, now_), key);
  room.keys[1] = key;
}

void Rooms::apply(const std::string& game, Player side, const LiveCommand& command) {
  record(game, rooms_.at(game).live.apply(side, command, now_));
}

void Rooms::record(const std::string& game, LiveEvent event, const std::string& key) {
  unstored_.push_back({game, std::move(event), key, wall_});
}

std::vector<std::string> Rooms::commit() {
  if (since_time_check_ >= kTimeCheck && can_store_) {
    since_time_check_ = {};
    for (const auto& [game, room] : timed_) {
      if (std::optional<LiveEvent> event = room->live.check_time(now_)) record(game, std::move(*event));
    }
  }
  if (unstored_.empty() && (since_commit_ < kHeartbeat || (timed_.empty() && can_store_))) return {};
  since_commit_ = {};
  std::vector<StoredEvent> batch = std::exchange(unstored_, {});
  try {
    // After a failure the reading must differ, or SQLite would have nothing to write and nothing to fail at.
    store_.append(batch, can_store_ ? now_ : stored_now_ + 1ms);
  } catch (const Error& error) {
    if (std::exchange(can_store_, false)) log_(std::string("cannot store: ") + error.what());
    for (const StoredEvent& stored : batch) undo(stored.game);
    now_ = stored_now_;
    grace_left_ = kGraceAfterOutage;
    return {};
  }
  if (!std::exchange(can_store_, true)) {
    now_ += 1ms;
    log_("can store again");
  }
  stored_now_ = now_;
  std::vector<std::string> changed;
  for (StoredEvent& stored : batch) {
    keep(stored);
    log(stored);
    changed.push_back(std::move(stored.game));
  }
  return changed;
}

void Rooms::keep(const StoredEvent& stored) {
  Room& room = rooms_.at(stored.game);
  room.rows.push_back(stored.row);
  room.touched = stored.written;
  if (room.live.clock_runs()) {
    timed_.try_emplace(stored.game, &room);
  } else {
    timed_.erase(stored.game);
  }
}

void Rooms::undo(const std::string& game) {
  const auto found = rooms_.find(game);
  if (found == rooms_.end()) return;
  Room& room = found->second;
  if (room.rows.empty()) {
    rooms_.erase(found);
    return;
  }
  room.live = LiveGame(room.live.events().first(room.rows.size()));
  if (room.live.has_free_seat()) room.keys[1].clear();
}

void Rooms::log(const StoredEvent& stored) const {
  const LiveEvent& event = stored.event;
  const LiveGame& live = rooms_.at(stored.game).live;
  if (event.number <= 2) {
    log_("game " + stored.game + (event.number == 1 ? " opened by " : " joined by ") + json_text(event.name));
  } else if (live.game().is_over() &&
             (event.kind == LiveEvent::Kind::ended ||
              (event.kind == LiveEvent::Kind::moved && event.number == live.last_number()))) {
    log_("game " + stored.game + " ended: " + describe_result(live.game().result()) + ", " +
         std::string(to_string(live.game().result()->cause)));
  }
}

std::vector<std::string> Rooms::expire(std::chrono::seconds age) {
  std::vector<std::string> old;
  std::vector<std::int64_t> rows;
  for (const auto& [game, room] : rooms_) {
    if (wall_ - room.touched < age.count()) continue;
    old.push_back(game);
    rows.insert(rows.end(), room.rows.begin(), room.rows.end());
    if (rows.size() >= kMostRowsRemovedAtOnce) break;
  }
  if (old.empty()) return {};
  try {
    store_.remove(rows);
  } catch (const Error& error) {
    log_(std::string("cannot remove old games: ") + error.what());
    return {};
  }
  for (const std::string& game : old) {
    timed_.erase(game);
    rooms_.erase(game);
    log_("game " + game + " expired");
  }
  return old;
}

}  // namespace connect4::cli
