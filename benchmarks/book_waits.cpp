// How long it takes to score every column along games between strong levels, with the book and without.
// Exits with 1 if the scores differ, or the book does not cut the 99th percentile to a twentieth.
//
//   book_waits [GAMES]
//
// Every position is timed on one thread with an empty table. One that recurs counts each time, but is timed
// once.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <string>
#include <unordered_map>
#include <vector>

#include "connect4/match.hpp"

namespace connect4 {
namespace {

/// With the book, and without.
using Milliseconds = std::array<double, 2>;

std::vector<Board> positions_of_games(int games) {
  Solver solver;
  std::vector<Board> boards;
  MatchOptions options;
  options.games = std::max(1, games / 2);
  options.seed = 1;
  for (const Level level : {Level::expert, Level::perfect}) {
    play_match(contestant(Level::master, solver), contestant(level, solver), options,
               [&](const MatchGame& played) {
                 for (int ply = 0; ply < played.game.board().discs(); ++ply)
                   boards.push_back(played.game.board_at(ply));
                 return true;
               });
  }
  return boards;
}

Milliseconds time_columns(const Board& board) {
  Milliseconds times{};
  std::array<ByMove<Score>, 2> scores;
  for (int way = 0; way < 2; ++way) {
    SolverOptions options;
    options.threads = 1;
    options.use_book = way == 0;
    Query query;
    query.all_columns = true;
    const auto start = std::chrono::steady_clock::now();
    scores[way] = Solver(options).analyse(board, query).columns;
    times[way] = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  if (scores[0] != scores[1]) throw Error("the book and the search disagree");
  return times;
}

bool run(int games) {
  std::unordered_map<Board, Milliseconds> timed;
  std::array<std::vector<double>, 2> times;
  for (const Board& board : positions_of_games(games)) {
    if (!timed.contains(board)) timed[board] = time_columns(board);
    for (int way = 0; way < 2; ++way) times[way].push_back(timed[board][way]);
  }
  for (std::vector<double>& list : times) std::sort(list.begin(), list.end());
  std::printf("%zu positions, %zu different\n", times[0].size(), timed.size());
  std::puts("| Percentile | With the book, ms | Without, ms | Ratio |\n|---|---|---|---|");
  const auto at = [&](int way, int percent) { return times[way][(times[way].size() - 1) * percent / 100]; };
  for (const int percent : {50, 90, 99, 100}) {
    std::printf("| %d | %.2f | %.2f | %.1f |\n", percent, at(0, percent), at(1, percent),
                at(1, percent) / at(0, percent));
  }
  return at(1, 99) >= 20 * at(0, 99);
}

}  // namespace
}  // namespace connect4

int main(int argc, char** argv) { return connect4::run(argc > 1 ? std::stoi(argv[1]) : 20) ? 0 : 1; }
