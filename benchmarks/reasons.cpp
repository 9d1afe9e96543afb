// Measures how many of the outcome-changing mistakes in `easy` and `medium` games get a specific reason.
//
//     reasons [GAMES_PER_PAIRING [SEED [FEWEST_DISCS]]]
//
// Mistakes made with fewer than FEWEST_DISCS (default 0) on the board are left out.
// The reasons were developed on seeds below 100. Report on others.

#include <array>
#include <cstdio>
#include <map>
#include <string>

#include "connect4/grade.hpp"
#include "connect4/match.hpp"
#include "connect4/review.hpp"
#include "connect4/text.hpp"

namespace connect4 {
namespace {

struct Counts {
  Rate specific;
  Rate without_preparation;
  std::map<Stage, Rate> by_stage;
  std::map<Verdict, Rate> by_verdict;
  std::map<Motif, std::uint64_t> motifs;
};

void count(Rate& rate, bool hit) { rate = {rate.hits + (hit ? 1 : 0), rate.total + 1}; }

// For the side to move.
Outcome outcome_at(Solver& solver, const Board& board) {
  if (board.is_over()) return board.is_draw() ? Outcome::draw : Outcome::loss;
  Query query;
  query.precision = Precision::outcome;
  return solver.analyse(board, query).score.outcome().value();
}

void count_mistakes(Solver& solver, const Game& game, std::size_t fewest_discs, Counts& counts) {
  Outcome next = outcome_at(solver, game.board());
  for (std::size_t ply = game.history().size(); ply-- > fewest_discs;) {
    const Board& board = game.board_at(ply);
    const Outcome after = -next;
    next = outcome_at(solver, board);
    if (next == after) continue;
    const MoveReview move = review_move(solver, board, game.history()[ply].cell.column).value();
    const bool specific = move.reason.is_specific();
    count(counts.specific, specific);
    count(counts.without_preparation, specific && move.reason.preparation == 0);
    count(counts.by_stage[stage_of(board)], specific);
    count(counts.by_verdict[move.verdict], specific);
    ++counts.motifs[move.reason.motif];
  }
}

void print_row(std::string_view label, const Rate& rate) {
  std::printf("  %-22s %5llu of %5llu  %5.1f%%\n", std::string(label).c_str(),
              static_cast<unsigned long long>(rate.hits), static_cast<unsigned long long>(rate.total),
              100 * rate.share());
}

void run(int games, std::uint64_t seed, std::size_t fewest_discs) {
  SolverOptions one_thread;
  one_thread.threads = 1;
  Solver solver(one_thread);
  Counts counts;
  const std::array<std::array<Level, 2>, 3> pairings{
      {{Level::easy, Level::easy}, {Level::easy, Level::medium}, {Level::medium, Level::medium}}};
  Random seeds(seed);
  for (const auto& [first, second] : pairings) {
    MatchOptions options;
    options.games = games;
    options.seed = seeds.next();
    play_match(contestant(first, solver), contestant(second, solver), options, [&](const MatchGame& played) {
      count_mistakes(solver, played.game, fewest_discs, counts);
      return true;
    });
  }

  std::printf("Mistakes with a specific reason, in %d games\n", games * static_cast<int>(pairings.size()));
  print_row("all", counts.specific);
  print_row("needing no preparation", counts.without_preparation);
  for (const auto& [stage, rate] : counts.by_stage) print_row(to_string(stage), rate);
  for (const auto& [verdict, rate] : counts.by_verdict) print_row(to_string(verdict), rate);
  std::puts("Mistakes by motif");
  for (const auto& [motif, hits] : counts.motifs) print_row(to_string(motif), {hits, counts.specific.total});
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) {
  const std::optional<int> games = argc > 1 ? connect4::parse_int(argv[1]) : 50;
  const std::optional<int> seed = argc > 2 ? connect4::parse_int(argv[2]) : 100;
  const std::optional<int> discs = argc > 3 ? connect4::parse_int(argv[3]) : 0;
  if (argc > 4 || !games || !seed || !discs || *games < 1 || *seed < 0 || *discs < 0) {
    std::fputs("usage: reasons [GAMES_PER_PAIRING [SEED [FEWEST_DISCS]]]\n", stderr);
    return 2;
  }
  connect4::run(*games, static_cast<std::uint64_t>(*seed), static_cast<std::size_t>(*discs));
}
