// Holds the solver against scores from elsewhere, on every code path with 1, 2 and 8 threads, and checks each
// score against those of its moves. Exits with 1 if any differs.
//
//   check_scores FILE...
//
// A file's name starts with its board's size, such as 7x6, and its lines are those that `connect4 solve`
// prints.

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "connect4/error.hpp"
#include "connect4/solver.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

struct Scored {
  std::string moves;
  Board board;
  int score = 0;
};

std::vector<Scored> read(const std::filesystem::path& path) {
  int width = 0;
  int height = 0;
  char times = 0;
  std::istringstream(path.filename().string()) >> width >> times >> height;
  const Rules rules(width, height);
  std::ifstream file(path);
  std::vector<Scored> positions;
  for (Scored next; file >> next.moves >> next.score; positions.push_back(next)) {
    next.board = board_of(next.moves, rules);
  }
  if (positions.empty() || !file.eof()) throw Error("it is not a list of moves and scores");
  return positions;
}

/// `score_of` takes a board. Returns the number of differences.
int compare(const std::vector<Scored>& positions, const std::string& method, const auto& score_of) {
  int differences = 0;
  for (const auto& [moves, board, expected] : positions) {
    const int score = score_of(board);
    if (score == expected) continue;
    ++differences;
    std::printf("%s: %d by %s, but %d in the file\n", moves.c_str(), score, method.c_str(), expected);
  }
  return differences;
}

int check(const std::vector<Scored>& positions) {
  int differences = 0;
  for (const SimdPath path : available_simd_paths()) {
    for (const int threads : {1, 2, 8}) {
      // With 8 threads the table is small, so that entries are contested.
      Solver solver(
          {.memory_mb = threads == 8 ? 2U : 32U, .threads = threads, .simd = path, .use_book = false});
      differences += compare(positions, std::string(to_string(path)) + " on " + std::to_string(threads),
                             [&](const Board& board) { return solver.solve(board).lower(); });
    }
  }
  // The book is on here, so its scores and bounds are held against the file too.
  Solver solver({.memory_mb = 32, .threads = 1, .simd = std::nullopt});
  return differences + compare(positions, "its best move", [&](const Board& board) {
           int best = -board.rules().cells();
           for (const Action move : board.legal_moves()) {
             const Board next = board.after(move);
             best = std::max(best, next.is_over() ? final_score(next) : -solver.solve(next).lower());
           }
           return best;
         });
}

}  // namespace
}  // namespace connect4::testing

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: check_scores FILE...\n", stderr);
    return 2;
  }
  bool all_agree = true;
  for (int index = 1; index < argc; ++index) {
    try {
      const auto positions = connect4::testing::read(argv[index]);
      const int differences = connect4::testing::check(positions);
      std::printf("%s: %zu positions; %d scores differ\n", argv[index], positions.size(), differences);
      all_agree = all_agree && differences == 0;
    } catch (const connect4::Error& error) {
      std::fprintf(stderr, "%s: %s\n", argv[index], error.what());
      return 2;
    }
  }
  return all_agree ? 0 : 1;
}
