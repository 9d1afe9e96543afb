#include "tables.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "platform/system.hpp"
#include "table_space.hpp"

namespace connect4::solver {
namespace {

constexpr std::size_t kMostTables = 8;

EngineSettings settings_for(std::size_t memory_mb) {
  // The table is indexed by 32 bits, in steps of 256 bytes or more.
  constexpr std::size_t kMostMb =
      std::min<std::size_t>(SolverOptions::kMaxMemoryMb, std::numeric_limits<std::size_t>::max() >> 21);
  const std::size_t megabytes = std::clamp<std::size_t>(memory_mb, 1, kMostMb);
  // A board has only so many sets of column heights, so a large table is used by letting each have more.
  const int span_factor = megabytes < 200 ? 1 : megabytes < 1000 ? 2 : 4;
  return {.table_bytes = megabytes << 20, .span_factor = span_factor};
}

}  // namespace

std::size_t Tables::Table::bytes_held() const {
  return engine ? std::max(granted, engine->bytes_in_use()) : 0;
}

Tables::Tables(SolverOptions options, SimdPath path)
    : options_(std::move(options)), path_(path), settings_(settings_for(options_.memory_mb)) {}

Tables::Table& Tables::acquire(const Rules& rules) {
  const std::lock_guard lock(mutex_);
  auto table = std::find_if(tables_.begin(), tables_.end(), [&](const Table& t) { return t.rules == rules; });
  if (table == tables_.end()) {
    const bool given = options_.book && options_.book->rules() == rules;
    table = tables_.insert(table, {rules, !options_.use_book ? nullptr
                                          : given            ? options_.book
                                                             : Book::built_in(rules)});
  }
  tables_.splice(tables_.end(), tables_, table);
  if (!table->engine) start_engine(*table);
  ++table->leases;
  return *table;
}

void Tables::release(Table& table) {
  const std::lock_guard lock(mutex_);
  table.last_used = clock_;
  if (--table.leases == 0) released_.notify_all();
}

void Tables::start_engine(Table& table) {
  table.granted = std::min(TableSpace::kFirstBytes, settings_.table_bytes);
  make_room(table, table.granted);
  // Each table maps the whole memory, though it touches only its part.
  const auto is_crowded = [&] {
    return tables_.size() > kMostTables || bytes_left_for(table) < table.granted ||
           !platform::can_map_for_free(settings_.table_bytes);
  };
  for (auto other = tables_.begin(); &*other != &table && is_crowded();) {
    other = other->leases == 0 ? tables_.erase(other) : std::next(other);
  }
  EngineSettings settings = settings_;
  settings.grant = [this, &table](std::size_t wanted) { return grant(table, wanted); };
  table.engine = make_engine(path_, table.rules, settings);
}

std::size_t Tables::grant(Table& table, std::size_t wanted) {
  const std::lock_guard lock(mutex_);
  const std::size_t held = table.bytes_held();
  clock_ += held;
  const std::size_t room = make_room(table, wanted);
  // Growing loses the entries, which a small step does not repay.
  if (room < wanted && room < held + (held / 2)) return 0;
  return table.granted = room;
}

std::size_t Tables::make_room(const Table& table, std::size_t wanted) {
  const std::size_t whole = settings_.table_bytes;
  const auto is_idle = [&](const Table& other) { return &other != &table && other.leases == 0; };
  if (bytes_left_for(table) < wanted) {
    tables_.remove_if(
        [&](const Table& other) { return is_idle(other) && (clock_ - other.last_used) / 2 >= whole; });
  }
  const std::size_t share = whole / tables_.size();
  std::size_t unclaimed = whole;
  for (const Table& other : tables_) unclaimed -= &other != &table ? std::min(other.granted, share) : 0;
  wanted = std::min(wanted, unclaimed);
  for (Table& other : tables_) {
    if (is_idle(other) && other.bytes_held() > share && bytes_left_for(table) < wanted) other.engine.reset();
  }
  return std::min(wanted, bytes_left_for(table));
}

std::size_t Tables::bytes_left_for(const Table& table) const {
  std::size_t left = settings_.table_bytes;
  for (const Table& other : tables_) left -= &other != &table ? std::min(left, other.bytes_held()) : 0;
  return left;
}

void Tables::clear() {
  std::unique_lock lock(mutex_);
  released_.wait(lock, [this] {
    return std::all_of(tables_.begin(), tables_.end(), [](const Table& table) { return table.leases == 0; });
  });
  tables_.clear();
}

std::size_t Tables::bytes_held() {
  const std::lock_guard lock(mutex_);
  std::size_t bytes = 0;
  for (const Table& table : tables_) bytes += table.bytes_held();
  return bytes;
}

}  // namespace connect4::solver
