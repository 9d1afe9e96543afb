#include "server/store.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "formats/text.hpp"
#include "live/protocol.hpp"

namespace connect4::cli {
namespace {

/// The application id is "C4LV".
constexpr std::int64_t kApplicationId = 0x43344c56;
constexpr const char* kSchema = R"(
  CREATE TABLE events (id INTEGER PRIMARY KEY, game TEXT NOT NULL, written INTEGER NOT NULL,
                       seat_key TEXT NOT NULL, event TEXT NOT NULL);
  CREATE TABLE clock (milliseconds INTEGER NOT NULL);
  INSERT INTO clock VALUES (0);
  PRAGMA application_id = 0x43344c56;
  PRAGMA user_version = 1;)";

Error failure(sqlite3* database, const std::string& cause) {
  return Error{printable(sqlite3_db_filename(database, "main"), 200) + ": " + cause};
}

void execute(sqlite3* database, const char* sql) {
  if (sqlite3_exec(database, sql, nullptr, nullptr, nullptr) != SQLITE_OK)
    throw failure(database, sqlite3_errmsg(database));
}

class Statement {
 public:
  Statement(sqlite3* database, const char* sql) : database_(database) {
    if (sqlite3_prepare_v2(database, sql, -1, &statement_, nullptr) != SQLITE_OK)
      throw failure(database, sqlite3_errmsg(database));
  }
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  ~Statement() { sqlite3_finalize(statement_); }

  template <class... Values>
  void run(const Values&... values) {
    int place = 0;
    (bind(++place, values), ...);
    next();
    sqlite3_reset(statement_);
  }

  /// False after the last row.
  bool next() {
    const int status = sqlite3_step(statement_);
    if (status != SQLITE_ROW && status != SQLITE_DONE) throw failure(database_, sqlite3_errmsg(database_));
    return status == SQLITE_ROW;
  }
  std::int64_t number(int column) const { return sqlite3_column_int64(statement_, column); }
  std::string text(int column) const {
    const unsigned char* const bytes = sqlite3_column_text(statement_, column);
    return bytes == nullptr ? "" : reinterpret_cast<const char*>(bytes);
  }

 private:
  void bind(int place, std::int64_t value) { sqlite3_bind_int64(statement_, place, value); }
  void bind(int place, const std::string& value) {
    sqlite3_bind_text(statement_, place, value.c_str(), -1, SQLITE_STATIC);
  }

  sqlite3* database_;
  sqlite3_stmt* statement_ = nullptr;
};

std::int64_t number_from(sqlite3* database, const char* sql) {
  Statement query(database, sql);
  return query.next() ? query.number(0) : 0;
}

}  // namespace

Store::Database Store::open(const std::string& path, int flags) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
  Database database(opened, sqlite3_close);
  if (status != SQLITE_OK) throw Error(printable(path, 200) + ": " + sqlite3_errstr(status));
  sqlite3_busy_timeout(opened, 1000);
  return database;
}

Store::Store(const std::filesystem::path& folder) {
  create_private_folders(folder);
  lock_ = Descriptor(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw Error(printable(folder.string(), 200) + " is in use by another server");
  database_ = open(std::filesystem::absolute(folder) / kFileName, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  set_up();
}

Store::Store() : database_(open(":memory:", SQLITE_OPEN_READWRITE)) { set_up(); }

void Store::set_up() {
  sqlite3* const database = database_.get();
  const bool is_new = number_from(database, "SELECT count(*) FROM sqlite_master") == 0;
  if (!is_new && number_from(database, "PRAGMA application_id") != kApplicationId)
    throw failure(database, "it is not a store of live games");
  if (number_from(database, "PRAGMA user_version") > kVersion)
    throw failure(database, "it was written by a newer version of connect4");
  // With a write-ahead log, only FULL syncs at every commit.
  execute(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (is_new) transact([&] { execute(database, kSchema); });
}

void Store::transact(const std::function<void()>& changes) {
  try {
    execute(database_.get(), "BEGIN IMMEDIATE");
    changes();
    execute(database_.get(), "COMMIT");
  } catch (const Error&) {
    // SQLite may have rolled back already. After a checkpoint the log starts again, in room that it has.
    sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    sqlite3_wal_checkpoint(database_.get(), nullptr);
    throw;
  }
}

void Store::read(const std::function<void(StoredEvent)>& take) const {
  Statement rows(database_.get(), "SELECT game, event, seat_key, written, id FROM events ORDER BY id");
  while (rows.next()) {
    try {
      take({rows.text(0), parse_live_event(rows.text(1)), rows.text(2), rows.number(3), rows.number(4)});
    } catch (const Error& error) {
      throw failure(database_.get(), "row " + rows.text(4) + " is damaged: " + error.what());
    }
  }
}

Milliseconds Store::clock() const {
  return Milliseconds(number_from(database_.get(), "SELECT milliseconds FROM clock"));
}

void Store::append(std::span<StoredEvent> events, Milliseconds clock) {
  transact([&] {
    Statement insert(database_.get(), "INSERT INTO events VALUES (NULL, ?, ?, ?, ?)");
    for (StoredEvent& stored : events) {
      insert.run(stored.game, stored.written, stored.seat_key, format_live_event(stored.event));
      stored.row = sqlite3_last_insert_rowid(database_.get());
    }
    Statement(database_.get(), "UPDATE clock SET milliseconds = ?").run(clock.count());
  });
}

void Store::remove(std::span<const std::int64_t> rows) {
  transact([&] {
    Statement erase(database_.get(), "DELETE FROM events WHERE id = ?");
    for (const std::int64_t row : rows) erase.run(row);
  });
}

void Store::back_up(const std::filesystem::path& folder, const std::filesystem::path& copy) {
  const Database database = open(std::filesystem::absolute(folder) / kFileName, SQLITE_OPEN_READWRITE);
  const Descriptor file(::open(copy.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!file.is_open()) throw cannot_write(copy, {errno, std::generic_category()});
  try {
    Statement(database.get(), "VACUUM INTO ?").run(std::filesystem::absolute(copy).string());
    if (fsync(file.number()) != 0) throw cannot_write(copy, {errno, std::generic_category()});
  } catch (const Error&) {
    unlink(copy.c_str());
    throw;
  }
  platform::sync_file(copy);
}

}  // namespace connect4::cli
