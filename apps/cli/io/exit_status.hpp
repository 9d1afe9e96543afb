#pragma once

#include <cstdint>

namespace connect4::cli {

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, usage = 2, interrupted = 130 };

constexpr ExitStatus status_of(bool all_good) { return all_good ? ExitStatus::success : ExitStatus::failure; }

}  // namespace connect4::cli
