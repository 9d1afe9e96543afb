#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../table_space.hpp"
#include "platform/system.hpp"

namespace connect4::solver {

/// A transposition table of bounds, for any number of threads. An entry is one word, and with its place it
/// gives the whole key, so a hit is never a matter of luck. The table starts small and grows with use.
class BoundTable {
 public:
  static constexpr std::size_t kSegmentBytes = std::size_t{1} << 20;
  /// Targets must lie within this, either way.
  static constexpr int kMostTarget = 254;

  /// Takes at least a segment. Throws Error if there is no memory for that.
  explicit BoundTable(std::size_t bytes, TableSpace::Grant grant = nullptr);

  /// Whether the position is known to reach `target`, or known not to.
  std::optional<bool> find(std::uint64_t key, int target) const;
  /// `work` is the number of nodes that the answer took.
  void store(std::uint64_t key, int target, bool reaches, std::uint64_t work);
  std::size_t bytes_in_use() const { return segments_ * kSegmentBytes; }

 private:
  std::atomic<std::uint64_t>* bucket(std::uint64_t key) const;
  void count_sampled_store();

  platform::PageBuffer memory_;
  TableSpace::Grant grant_;
  std::atomic<std::size_t> segments_ = 1;
  std::atomic<std::size_t> sampled_stores_ = 0;
};

}  // namespace connect4::solver
