#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "platform/system.hpp"

namespace connect4::solver {

/// What History (search/ordering.hpp) has learnt, by side and cell. It is kept with a local table, so that a
/// search starts with that of the one before.
using HistoryValues = std::array<std::array<std::int16_t, 128>, 2>;

/// Shares out the table's memory, which starts as zeros.
///
/// Late positions are many and cheap, so reading main memory would cost more than proving one again. Each
/// search keeps them in a *local table* small enough for its core's cache. Early positions go in the *common*
/// part, which grows with the work done, so that an easy position touches little memory.
class TableSpace {
 public:
  /// One local table, held for the length of a search. Local tables are shared only when there are too few.
  class LocalTable {
   public:
    explicit LocalTable(TableSpace& space);
    LocalTable(const LocalTable&) = delete;
    LocalTable& operator=(const LocalTable&) = delete;
    ~LocalTable();

    std::span<std::byte> bytes() const { return space_.local(index_); }
    /// How many entries have been written to it. The holder keeps this up to date.
    std::uint64_t& stores() { return stores_; }
    HistoryValues& history() { return history_; }

   private:
    TableSpace& space_;
    std::size_t index_ = 0;
    std::uint64_t stores_ = 0;
    HistoryValues history_;
  };

  /// What one thread's first work takes.
  static constexpr std::size_t kFirstBytes = std::size_t{2} << 20;
  /// Is asked, by a searching thread, before the whole grows to a size. Returns how much of that it may have.
  using Grant = std::function<std::size_t(std::size_t)>;

  /// Without `grant` it may use all of `bytes`.
  TableSpace(std::size_t bytes, std::size_t entry_bytes, Grant grant);

  std::size_t size() const { return memory_.size(); }
  std::size_t bytes_in_use();
  /// The part in use. Growing moves no entry: the few that there were are soon proved again.
  std::span<std::byte> common() const;
  /// Takes note of entries written to the common part, and returns how many there have been.
  std::uint64_t count_stores(std::uint64_t count);
  /// No search may be running.
  void clear();

 private:
  struct LocalUse {
    int searches = 0;
    std::thread::id last_thread;
    std::uint64_t stores = 0;
    HistoryValues history{};
  };

  std::span<std::byte> local(std::size_t index) const;
  void grow();

  platform::PageBuffer memory_;
  std::size_t entry_bytes_;
  Grant grant_;
  std::size_t local_bytes_;
  std::size_t most_locals_;
  std::size_t most_common_;
  std::atomic<std::size_t> common_bytes_ = 0;
  std::atomic<std::uint64_t> stores_ = 0;
  /// The count of stores at which to try to grow.
  std::atomic<std::uint64_t> full_at_ = 0;
  std::mutex mutex_;
  std::vector<LocalUse> locals_;
};

}  // namespace connect4::solver
