#pragma once

#include <algorithm>
#include <cstdint>

#include "surface.hpp"

namespace connect4::solver::CONNECT4_PATH {

/// Where a proof is filed: under the heights of the columns. Mirror images share a key.
struct Key {
  std::uint64_t value;
  /// Line sets must be mirrored on their way into the table and out of it.
  bool mirrored;

  /// The key of the position after a move in `column`.
  template <class Set>
  CONNECT4_INLINE static Key after(const Position<Set>& position, const Surface<Set>& surface, int column) {
    const std::uint64_t straight = position.key + surface.geometry().key_step[column];
    const std::uint64_t image = position.mirrored_key + surface.geometry().mirrored_key_step[column];
    if (straight == image) [[unlikely]] {
      // Either way round is sound. This choice is the same for a position and its image.
      const Set rival = position.theirs - surface.reach(column).next;
      return {straight, summary(position.mine.mirrored(), rival.mirrored()) < summary(position.mine, rival)};
    }
    return {std::min(straight, image), image < straight};
  }

  /// Quicker, and as sound, but a position and its image may then be filed apart.
  template <class Set>
  CONNECT4_INLINE static Key unmirrored_after(const Position<Set>& position, const Surface<Set>& surface,
                                              int column) {
    return {position.key + surface.geometry().key_step[column], false};
  }

 private:
  template <class Set>
  CONNECT4_INLINE static std::uint64_t summary(const Set& own, const Set& rival) {
    std::uint64_t sum = 0;
    for (int word = 0; word < Set::kLanes / 2; ++word) sum += (3 * own.word(word)) + rival.word(word);
    return sum;
  }
};

}  // namespace connect4::solver::CONNECT4_PATH
