#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "position.hpp"

namespace connect4::solver::CONNECT4_PATH {

/// Marks the moves that some thread is searching, so that others can start elsewhere. A mark that is wrong or
/// missing only changes the order of the search.
class Signposts {
 public:
  template <class Set>
  CONNECT4_INLINE static std::uint64_t name(const Position<Set>& position, int column) {
    std::uint64_t hash = (position.key * Rules::kMaxSide) + column;
    for (int word = 0; word < Set::kLanes / 2; ++word) {
      hash = (hash + position.mine.word(word)) * 0x9e3779b97f4a7c15;
      hash = (hash ^ (hash >> 32) ^ position.theirs.word(word)) * 0xd6e8feb86659fd93;
    }
    return hash;
  }

  CONNECT4_INLINE bool is_taken(std::uint64_t name) const {
    return posts_[name >> kShift].load(std::memory_order_relaxed) == name;
  }
  CONNECT4_INLINE void take(std::uint64_t name) {
    posts_[name >> kShift].store(name, std::memory_order_relaxed);
  }
  CONNECT4_INLINE void leave(std::uint64_t name) {
    posts_[name >> kShift].store(0, std::memory_order_relaxed);
  }

 private:
  static constexpr int kShift = 52;
  std::array<std::atomic<std::uint64_t>, std::size_t{1} << (64 - kShift)> posts_{};
};

}  // namespace connect4::solver::CONNECT4_PATH
