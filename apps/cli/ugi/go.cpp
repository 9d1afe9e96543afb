#include "cli/ugi/go.hpp"

#include <algorithm>

namespace connect4::cli::ugi {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// The number after `name`, from 0 to `most`.
std::optional<std::int64_t> argument(const Words& words, std::string_view name,
                                     std::int64_t most = INT32_MAX) {
  const std::optional<std::int64_t> number = number_after(words, name);
  return number ? std::optional(std::clamp<std::int64_t>(*number, 0, most)) : std::nullopt;
}

/// The mover's share of its clock. Each move costs less than the one before, so the share can be generous.
std::optional<Milliseconds> share_of_clock(const Words& words, const Setup& setup, Milliseconds overhead) {
  const std::string player = setup.board.to_move() == setup.red ? "p1" : "p2";
  const std::optional<std::int64_t> clock = argument(words, player + "time");
  if (!clock) return std::nullopt;
  const Milliseconds left(*clock);
  const Milliseconds increment(argument(words, player + "inc").value_or(0));
  const int own_moves = (setup.board.most_moves_left() + 1) / 2;
  const int shares = std::clamp(own_moves / 2, 2, 40);
  return std::min(((left - overhead) / shares) + (increment / 2), (left / 2) - overhead);
}

}  // namespace

Allowance parse_go(const Words& words, const Setup& setup, std::chrono::milliseconds overhead) {
  Allowance allowance;
  allowance.infinite = std::find(words.begin(), words.end(), "infinite") != words.end();
  if (const auto depth = argument(words, "depth")) allowance.depth = static_cast<int>(*depth);
  if (const auto nodes = argument(words, "nodes", INT64_MAX)) allowance.limits.nodes = *nodes;

  std::optional<Milliseconds> time = share_of_clock(words, setup, overhead);
  if (const auto move_time = argument(words, "movetime")) {
    time = std::min(time.value_or(Milliseconds::max()), (Milliseconds(*move_time) * 0.9) - overhead);
  }
  if (time) allowance.limits.time = std::max(*time, Milliseconds::zero());
  return allowance;
}

}  // namespace connect4::cli::ugi
