#include "cli/options/time_limit.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace connect4::cli {

std::optional<TimeLimit::Seconds> TimeLimit::for_next(const PositionOptions& input,
                                                      const PositionRecord& record) {
  if (whole_ && input.arguments.empty() && served_ > 0 && left() <= Seconds::zero())
    throw Error(fmt::format("the time is up, so the positions from line {} on have no answer", record.line));
  return for_argument(input.arguments.size());
}

std::optional<TimeLimit::Seconds> TimeLimit::for_argument(std::size_t count) {
  const std::size_t waiting = count > served_ ? count - served_ : 1;
  ++served_;
  if (!whole_) return each_;
  return std::clamp(left() / static_cast<double>(waiting), Seconds::zero(), each_.value_or(*whole_));
}

}  // namespace connect4::cli
