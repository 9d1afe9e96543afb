#pragma once

#include <algorithm>
#include <chrono>

namespace connect4::cli {

/// A limit on a rate: `burst` at once, and then one for each `interval`.
struct Rate {
  int burst;
  std::chrono::milliseconds interval;
};

/// A token bucket, kept as the moment at which it will be full again.
class Allowance {
 public:
  bool take(const Rate& rate, std::chrono::milliseconds now) {
    const std::chrono::milliseconds full_at = std::max(full_at_, now) + rate.interval;
    if (full_at - now > rate.burst * rate.interval) return false;
    full_at_ = full_at;
    return true;
  }
  bool is_full(std::chrono::milliseconds now) const { return full_at_ <= now; }

 private:
  std::chrono::milliseconds full_at_{};
};

}  // namespace connect4::cli
