#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../page_buffer.hpp"
#include "block.hpp"
#include "key.hpp"

namespace connect4::solver::CONNECT4_PATH {

enum class Finding : std::uint8_t { unknown, succeeds, refuted };

/// Finished proofs, shared by all threads and filed by the heights of the columns. An entry holds its whole
/// key and all its premises, so a hit is never a matter of luck.
template <class Set>
class Table {
 public:
  /// The blocks in which the entries for one position may lie.
  struct Place {
    Key key;
    Block<Set>* home;
  };

  /// One search's access to the table.
  class Visitor {
   public:
    explicit Visitor(Table& table) : table_(table), layout_(table.layout_) { synchronise(); }

    /// Reports this visitor's stores and learns of the others'.
    void synchronise() {
      now_ = reported_ = table_.count_stores(now_ - reported_);
      blocks_ = table_.in_use_.load(std::memory_order_relaxed);
    }

    /// How many blocks a position's entries may spread over. Early positions share their heights with many
    /// others and cost much to prove, so they are worth a longer scan.
    CONNECT4_INLINE int span(int empty) const { return table_.spans_[empty]; }

    /// Also starts to fetch that memory.
    CONNECT4_INLINE Place locate(const Key& key, int span) const {
      const std::uint64_t hash = (key.value * 0x9e3779b97f4a7c15) >> 32;
      Block<Set>* home = static_cast<Block<Set>*>(table_.memory_.data()) + ((hash * blocks_) >> 32);
      home->prefetch();
      home[span > 1 ? 1 : 0].prefetch();
      return {key, home};
    }

    /// Looks for a proof, by either side, of whether the move that led to a position reaches `target`.
    /// `mine` and `theirs` are the lines open to the side that made it and to the other.
    CONNECT4_INLINE Finding find(const Place& place, int span, const Set& mine, const Set& theirs, int target,
                                 Proof<Set>& proof) const {
      const typename Block<Set>::Question question{
          Block<Set>::pack(Set{~mine.lanes}, theirs, place.key.mirrored),
          layout_.header(place.key.value, false, target), layout_.header(place.key.value, true, 1 - target)};
      for (Block<Set>* block = place.home; block != place.home + span; ++block) {
        if (const unsigned slots = block->answering(question, layout_)) {
          typename Block<Set>::Rows rows{};
          const std::uint64_t header = block->read(__builtin_ctz(slots), question, layout_, expiry(0), rows);
          if (header == 0) break;
          const auto [low, high] = Block<Set>::unpack(rows, place.key.mirrored);
          const bool refutes = HeaderLayout::refutes(header);
          proof = {refutes ? high : low, refutes ? low : high, layout_.bound(header)};
          return refutes ? Finding::refuted : Finding::succeeds;
        }
        if (block->has_room()) break;
      }
      return Finding::unknown;
    }

    /// `refutes` tells that the proof is the opponent's. `work` is the number of nodes that it took.
    CONNECT4_INLINE void store(const Place& place, int span, bool refutes, const Proof<Set>& proof,
                               std::uint64_t work) {
      ++now_;
      const std::uint64_t latest = layout_.latest(expiry(0));
      std::uint64_t victim = 0;  // staleness | slot (2 bits) | block (8 bits)
      for (int offset = 0; offset < span; ++offset) {
        const Block<Set>& block = place.home[offset];
        if (block.has_room()) {
          victim = (block.first_vacant() << 8) + offset;
          break;
        }
        victim = std::max(victim, (block.stalest(latest, layout_) << 8) + offset);
      }
      place.home[victim & 0xff].write(
          static_cast<int>(victim >> 8 & 3),
          layout_.header(place.key.value, refutes, proof.bound) | expiry(work * kLifePerNode),
          Block<Set>::pack(refutes ? proof.blocked : proof.open, refutes ? proof.open : proof.blocked,
                           place.key.mirrored));
    }

   private:
    CONNECT4_INLINE std::uint64_t expiry(std::uint64_t life) const { return layout_.expiry(now_, life); }

    Table& table_;
    HeaderLayout layout_;
    std::uint64_t blocks_ = 0;
    std::uint64_t now_ = 0;  // time is counted in stores
    std::uint64_t reported_ = 0;
  };

  Table(std::size_t bytes, int key_bits, int span_factor)
      : memory_(bytes),
        capacity_((memory_.size() / sizeof(Block<Set>)) - kLongestSpan),
        layout_(key_bits, capacity_ * Block<Set>::kSlots) {
    for (int empty = 0; empty < kMaxCells; ++empty) {
      const int doublings = std::min(empty / 5, 10);
      spans_[empty] = static_cast<std::uint8_t>(std::clamp((span_factor << doublings) / 16, 1, kLongestSpan));
    }
    clear();
  }

  /// No search may be running.
  void clear() {
    if (stores_ > 0) std::memset(memory_.data(), 0, (in_use_ + kLongestSpan) * sizeof(Block<Set>));
    in_use_ = std::min(capacity_, (kFirstBytes / sizeof(Block<Set>)) - kLongestSpan);
    stores_ = 0;
  }

 private:
  static constexpr int kLongestSpan = 64;
  static constexpr int kGrowth = 8;
  static constexpr int kLifePerNode = 8;
  static constexpr std::size_t kFirstBytes = std::size_t{2} << 20;

  /// Returns the new total. The part of the table in use grows with it, so an easy position touches little
  /// memory. Growing moves no entry: the few that there were are soon proved again.
  std::uint64_t count_stores(std::uint64_t count) {
    const std::uint64_t stores = stores_.fetch_add(count, std::memory_order_relaxed) + count;
    std::size_t in_use = in_use_.load(std::memory_order_relaxed);
    if (in_use < capacity_ && stores > std::uint64_t{in_use} * Block<Set>::kSlots) {
      in_use_.compare_exchange_strong(in_use,
                                      std::min<std::uint64_t>(capacity_, std::uint64_t{in_use} * kGrowth));
    }
    return stores;
  }

  PageBuffer memory_;
  std::size_t capacity_;  // in blocks
  HeaderLayout layout_;
  std::array<std::uint8_t, kMaxCells> spans_{};
  std::atomic<std::size_t> in_use_ = 0;
  std::atomic<std::uint64_t> stores_ = 0;
};

}  // namespace connect4::solver::CONNECT4_PATH
