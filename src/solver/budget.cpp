#include "budget.hpp"

#include <algorithm>

namespace connect4::solver {

int Budget::grant(int wanted) {
  constexpr std::chrono::milliseconds kReportEvery{50};
  if (limits_.time || limits_.on_progress) progress_.elapsed = Clock::now() - start_;
  if (limits_.on_progress && progress_.elapsed - reported_at_ >= kReportEvery) {
    reported_at_ = progress_.elapsed;
    limits_.on_progress(progress_);
  }
  if ((limits_.stop != nullptr && *limits_.stop) || (limits_.time && progress_.elapsed >= *limits_.time))
    return 0;
  if (!limits_.nodes) return wanted;
  return static_cast<int>(
      std::min<std::uint64_t>(wanted, *limits_.nodes - std::min(*limits_.nodes, nodes())));
}

}  // namespace connect4::solver
