#pragma once

// The whole search, compiled once for each instruction set. The source file that includes this defines
// CONNECT4_PATH, the namespace to put it in, and CONNECT4_VECTOR_BITS.
//
// The instruction set is chosen by a pragma, after every outside header has been read, and not by a compiler
// flag: the linker keeps one copy of each inline library function, and that copy must run everywhere.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "../engine.hpp"
#include "../lines.hpp"
#include "../page_buffer.hpp"
#include "../weights.hpp"

#if CONNECT4_VECTOR_BITS >= 256
#include <immintrin.h>
#endif

#define CONNECT4_INLINE inline __attribute__((always_inline))

#if defined(__SANITIZE_THREAD__)
#define CONNECT4_THREAD_SANITIZER
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define CONNECT4_THREAD_SANITIZER
#endif
#endif

// clang-format off
#if CONNECT4_VECTOR_BITS == 512 && defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512vpopcntdq"))), apply_to = function)
#elif CONNECT4_VECTOR_BITS == 512
#pragma GCC target("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512vpopcntdq")
#elif CONNECT4_VECTOR_BITS == 256 && defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#elif CONNECT4_VECTOR_BITS == 256
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif
// clang-format on

#include "search.hpp"

namespace connect4::solver::CONNECT4_PATH {

template <class Set>
class EngineFor final : public Engine {
 public:
  EngineFor(const Rules& rules, const EngineSettings& settings) : shared_(rules, settings) {}

  std::optional<int> test(const Board& board, int target, Supervisor& supervisor) override {
    return Search<Set>(shared_, supervisor).run(board, target);
  }

  void reset(const Weights& weights) override {
    shared_.table.clear();
    shared_.weights = arrange(weights, shared_.geometry);
  }

 private:
  Shared<Set> shared_;
};

template <int Lanes>
std::unique_ptr<Engine> make(const Rules& rules, const EngineSettings& settings) {
  // Not make_unique, which is compiled for the base instruction set and could not inline the constructor.
  return std::unique_ptr<Engine>(new EngineFor<LineSet<Lanes>>(rules, settings));
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each path's source file includes this once
std::unique_ptr<Engine> make_engine(const Rules& rules, const EngineSettings& settings) {
  const std::size_t bits = number_lines(rules).size();
  if (bits <= LineSet<4>::kCapacity) return make<4>(rules, settings);
  if (bits <= LineSet<8>::kCapacity) return make<8>(rules, settings);
  return make<16>(rules, settings);
}

}  // namespace connect4::solver::CONNECT4_PATH

#if CONNECT4_VECTOR_BITS >= 256 && defined(__clang__)
#pragma clang attribute pop
#endif
