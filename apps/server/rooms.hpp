#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/store.hpp"

namespace connect4::cli {

/// Takes a line for the log.
using Log = std::function<void(const std::string&)>;

/// The games behind one link.
struct Room {
  LiveGame live;
  /// The digests of the host's and the guest's secrets.
  std::array<std::string, 2> keys = {};
  /// Where the store has its events. Those of `live` beyond them may not be shown yet.
  std::vector<std::int64_t> rows = {};
  /// When the last event was stored, in seconds since 1970.
  std::int64_t touched = 0;

  std::optional<Player> side_of(const std::string& key) const;
};

/// Every game of a server, and the clock that judges them. Changes gather until `commit`.
///
/// That clock is stored with the events and counts only the time in which moves could be made. So it stands
/// while the server is down, stalled or out of disk, and for a moment after it starts.
class Rooms {
 public:
  /// Throws Error if the store is damaged.
  Rooms(Store& store, Log log);

  /// `wall` is in seconds since 1970.
  void pass_time(Milliseconds elapsed, std::int64_t wall);
  Milliseconds now() const { return now_; }
  std::size_t size() const { return rooms_.size(); }
  /// False from a failed commit until one succeeds.
  bool can_store() const { return can_store_; }
  /// Null if there is none.
  const Room* find(const std::string& game) const;

  // As in LiveGame.
  void open(const std::string& game, const Invitation& invitation, const std::string& key);
  void join(const std::string& game, const std::string& name, const std::string& key);
  void apply(const std::string& game, Player side, const LiveCommand& command);

  /// Ends the games whose time is up, and stores every change. Returns the games that changed; if the store
  /// fails, that is none, and the changes are undone.
  std::vector<std::string> commit();
  /// Removes some of the games that nothing has happened in for `age`. Call it just after `commit`.
  std::vector<std::string> expire(std::chrono::seconds age);

 private:
  void record(const std::string& game, LiveEvent event, const std::string& key = "");
  void keep(const StoredEvent& stored);
  void undo(const std::string& game);
  void log(const StoredEvent& stored) const;

  Store& store_;
  Log log_;
  std::unordered_map<std::string, Room> rooms_;
  /// Those whose clock runs, as stored.
  std::unordered_map<std::string, Room*> timed_;
  std::vector<StoredEvent> unstored_;
  Milliseconds now_;
  Milliseconds stored_now_;
  Milliseconds grace_left_{};
  Milliseconds since_commit_{};
  Milliseconds since_time_check_{};
  std::int64_t wall_ = 0;
  bool can_store_ = true;
};

}  // namespace connect4::cli
