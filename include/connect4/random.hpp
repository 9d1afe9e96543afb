#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace connect4 {

/// SplitMix64. The standard distributions differ between platforms; a seed here means the same on all.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t value = state_ += 0x9e3779b97f4a7c15;
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
  }

  /// A number from 0 to `bound - 1`; `bound` must be positive. The bias is below one part in 2^32.
  constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

  /// `items` must not be empty.
  template <class T>
  T pick(const std::vector<T>& items) {
    return items[static_cast<std::size_t>(next() % items.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[static_cast<std::size_t>(next() % left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace connect4
