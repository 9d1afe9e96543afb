#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "cli/io/files.hpp"
#include "live/live_game.hpp"

struct sqlite3;

namespace connect4::cli {

/// A row of the store: one event of one game.
struct StoredEvent {
  std::string game;
  LiveEvent event;
  /// The digest of the secret, where the event gives somebody a seat.
  std::string seat_key = {};
  /// Seconds since 1970.
  std::int64_t written = 0;
  std::int64_t row = 0;
};

/// The server's SQLite file: a log of events, and the reading of its clock. The server holds every game in
/// memory, so the log needs no index, and a batch of moves costs one append and one sync. Throws Error.
class Store {
 public:
  static constexpr int kVersion = 1;
  static constexpr const char* kFileName = "live.sqlite3";

  /// Opens or makes the store in a folder, which no other server may be using.
  explicit Store(const std::filesystem::path& folder);
  /// One that lasts only as long as this does.
  Store();

  /// Oldest first.
  void read(const std::function<void(StoredEvent)>& take) const;
  Milliseconds clock() const;
  /// Sets each `row`. On return all of it is on disk; if it throws, none is.
  void append(std::span<StoredEvent> events, Milliseconds clock);
  void remove(std::span<const std::int64_t> rows);

  /// Copies a store as it is at one moment, while its server runs, to a file that does not exist yet.
  static void back_up(const std::filesystem::path& folder, const std::filesystem::path& copy);

 private:
  using Database = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

  static Database open(const std::string& path, int flags);
  void set_up();
  void transact(const std::function<void()>& changes);

  Descriptor lock_;
  Database database_{nullptr, nullptr};
};

}  // namespace connect4::cli
