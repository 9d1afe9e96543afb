// Holds the solver, on 8 threads with a table of 1 MB, against the search with every pruning rule off.
// Exits with 1 if any score differs.
//
//   soak POSITIONS [SEED]

#include <bit>
#include <cstdio>
#include <set>
#include <string>
#include <unordered_set>

#include "connect4/batch.hpp"
#include "formats/text.hpp"
#include "soak/unpruned_solver.hpp"
#include "support/positions.hpp"
#include "support/rule_sets.hpp"

namespace connect4::testing {
namespace {

constexpr int kGamesPerRound = 40;
/// From here on proofs go in the part of the table that threads share.
constexpr int kManyEmptyCells = 20;
/// From here on spare threads join a search.
constexpr std::uint64_t kManyNodes = 2048;

struct Sample {
  Game game;
  int score = 0;
};

class Soak {
 public:
  explicit Soak(std::uint64_t seed) : random_(seed) {}

  int compared() const { return compared_; }
  bool all_agree() const { return differences_ == 0; }

  /// Rounds go through the rules that were chosen for their corners, with random rules in between.
  void run_round(std::size_t round) {
    const std::vector<Rules> corners = varied_rules();
    Rules rules = corners[round / 2 % corners.size()];
    if (round % 2 == 1) {
      do {
        rules = random_rules(random_);
      } while (!Solver::supports(rules));
    }
    std::vector<Sample> samples = make_samples(rules);
    random_.shuffle(samples);
    if (!samples.empty()) rule_sets_.insert(to_string(rules));

    Solver solver(
        {.memory_mb = 1, .threads = 8, .simd = random_.pick(available_simd_paths()), .use_book = false});
    // Half of the long searches have all the threads to themselves. The rest run side by side.
    Batch batch(solver, {});
    for (const Sample& sample : samples) {
      if (is_deep(sample) && random_.below(2) == 0) batch.finish();
      batch.add(sample.game.board(), [this, &sample](const Answer& answer) { compare(sample, answer); });
    }
    batch.finish();
  }

  void report() const {
    std::printf(
        "%d different positions under %zu sets of rules; %d with %d or more empty cells, %d of %d or "
        "more nodes; %d scores differ\n",
        compared_, rule_sets_.size(), deep_, kManyEmptyCells, long_, static_cast<int>(kManyNodes),
        differences_);
    std::fflush(stdout);
  }

 private:
  static bool is_deep(const Sample& sample) {
    return sample.game.rules().cells() - sample.game.board().discs() >= kManyEmptyCells;
  }

  std::vector<Sample> make_samples(const Rules& rules) {
    UnprunedSolver unpruned(rules);
    std::vector<Sample> samples;
    for (int index = 0; index < kGamesPerRound; ++index) {
      // Each doubling of the budget is half as likely, so that shallow and deep games share the time.
      std::int64_t budget = std::int64_t{10'000} << std::min(std::countr_zero(random_.next()), 10);
      // Backwards from the end, each move's alternatives too, for as long as the budget lasts.
      for (Game game = random_open_game(random_, rules, rules.cells() - 6); budget > 0 && game.undo();) {
        for (const Action move : game.board().legal_moves()) {
          const Board board = game.board().after(move);
          if (board.is_over() || board.can_win_at_once() || seen_.contains(board)) continue;
          const std::optional<int> score = unpruned.score(board, budget);
          if (!score) break;
          seen_.insert(board);
          samples.emplace_back(Sample{game, *score}).game.play(move);
        }
      }
    }
    return samples;
  }

  void compare(const Sample& sample, const Answer& answer) {
    ++compared_;
    deep_ += is_deep(sample) ? 1 : 0;
    long_ += answer.nodes >= kManyNodes ? 1 : 0;
    if (answer.score.value() == sample.score) return;
    ++differences_;
    std::printf("%s: %d to %d, but unpruned %d\n", solve_arguments(sample.game).c_str(), answer.score.lower(),
                answer.score.upper(), sample.score);
  }

  Random random_;
  std::unordered_set<Board> seen_;
  std::set<std::string> rule_sets_;
  int compared_ = 0;
  int deep_ = 0;
  int long_ = 0;
  int differences_ = 0;
};

}  // namespace
}  // namespace connect4::testing

int main(int argc, char** argv) {
  const std::optional<int> positions = argc > 1 ? connect4::parse_int(argv[1]) : std::nullopt;
  const std::optional<int> seed = argc > 2 ? connect4::parse_int(argv[2]) : 1;
  if (!positions || !seed) {
    std::fputs("usage: soak POSITIONS [SEED]\n", stderr);
    return 2;
  }
  connect4::testing::Soak soak(static_cast<std::uint64_t>(*seed));
  for (std::size_t round = 0; soak.compared() < *positions; ++round) {
    soak.run_round(round);
    if (round % 100 == 99) soak.report();
  }
  soak.report();
  return soak.all_agree() ? 0 : 1;
}
