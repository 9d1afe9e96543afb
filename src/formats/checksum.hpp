#pragma once

#include <cstdint>
#include <string_view>

#include "connect4/random.hpp"

namespace connect4 {

/// Tells a damaged line of a work file from a whole one. Stored files hold its values, so it cannot change.
constexpr std::uint64_t checksum_of(std::string_view text) {
  std::uint64_t sum = 0;
  for (const char letter : text) sum = Random(sum + static_cast<unsigned char>(letter)).next();
  return sum;
}

}  // namespace connect4
