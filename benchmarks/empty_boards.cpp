// Solves empty boards on all cores and compares the outcome and last move with the published ones. Exits with
// 1 if one differs.
//
//   empty_boards SECONDS MEMORY_MB [WxH]...
//
// A board that takes longer than SECONDS is given up, and so are those that contain it. With no WxH, every
// published board is tried.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

#include "connect4/solver.hpp"
#include "support/perfect_games.hpp"

namespace connect4 {
namespace {

std::string ending(const Score& score) {
  if (score.lower() == 0) return "draw";
  return (score.lower() > 0 ? "x wins on move " : "o wins on move ") + std::to_string(score.plies().value());
}

bool run(const Limits& limits, const SolverOptions& options, const std::vector<std::string>& wanted) {
  std::vector<testing::PerfectGame> games = testing::perfect_games();
  std::erase_if(games, [&](const auto& game) {
    return !wanted.empty() && std::find(wanted.begin(), wanted.end(), to_string(game.rules)) == wanted.end();
  });
  std::sort(games.begin(), games.end(),
            [](const auto& a, const auto& b) { return a.rules.cells() < b.rules.cells(); });
  std::vector<Rules> too_hard;
  bool all_right = true;
  std::puts("| Board | Result | As published | Seconds | Million nodes |\n|---|---|---|---|---|");
  for (const testing::PerfectGame& game : games) {
    const Rules& rules = game.rules;
    const auto fits = [&](const Rules& part) {
      return rules.contains({part.width() - 1, part.height() - 1});
    };
    if (std::any_of(too_hard.begin(), too_hard.end(), fits)) continue;
    const auto start = std::chrono::steady_clock::now();
    const Answer answer = Solver(options).analyse(Board(rules), {}, limits);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    const bool right = answer.score.lower() <= game.score() && game.score() <= answer.score.upper();
    all_right = all_right && right;
    if (!answer.complete) too_hard.push_back(rules);
    const char* const agreement = answer.complete ? "yes" : "not contradicted";
    std::printf("| %s | %s | %s | %.2f | %.1f |\n", to_string(rules).c_str(),
                answer.complete ? ending(answer.score).c_str() : "given up", right ? agreement : "NO",
                time.count(), static_cast<double>(answer.nodes) / 1e6);
    std::fflush(stdout);
  }
  return all_right;
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) {
  if (argc < 3) {
    std::fputs("usage: empty_boards SECONDS MEMORY_MB [WxH]...\n", stderr);
    return 2;
  }
  connect4::Limits limits;
  limits.time = std::chrono::seconds(std::stoi(argv[1]));
  connect4::SolverOptions options;
  options.memory_mb = std::stoul(argv[2]);
  options.use_book = false;
  return connect4::run(limits, options, {argv + 3, argv + argc}) ? 0 : 1;
}
