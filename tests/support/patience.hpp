#pragma once

#include <chrono>

namespace connect4::testing {

/// How long a test waits for a condition. It only turns a hang into a failure.
constexpr auto kPatience = std::chrono::seconds(120);

}  // namespace connect4::testing
