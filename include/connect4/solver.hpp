#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "connect4/board.hpp"
#include "connect4/book.hpp"
#include "connect4/limits.hpp"
#include "connect4/score.hpp"

namespace connect4 {

/// The instruction sets that the search is built for. All give the same scores and node counts.
enum class SimdPath : std::uint8_t { portable, avx2, avx512 };

std::string_view to_string(SimdPath path);
/// The paths that this processor can run, fastest last.
std::vector<SimdPath> available_simd_paths();

struct SolverOptions {
  /// Larger values of `memory_mb` and `threads` count as these.
  static constexpr int kMaxMemoryMb = 1 << 19;
  static constexpr int kMaxThreads = 1024;

  /// The most that the table may take. Memory is touched only as a search needs it, and the table is smaller
  /// if the system refuses this much.
  std::size_t memory_mb = 256;
  /// 0 means one for each core. With 1 the solver starts no thread.
  int threads = 0;
  /// Empty means the fastest available.
  std::optional<SimdPath> simd;
  /// Look positions up in the opening book before searching.
  bool use_book = true;
  /// Replaces the built-in book under its rules, and is ignored under others.
  std::shared_ptr<const Book> book = nullptr;
};

enum class Precision : std::uint8_t {
  exact,    ///< the score, and so the length of the game
  outcome,  ///< only win, draw or loss, which is quicker
};

/// What to find out about a position.
struct Query {
  Precision precision = Precision::exact;
  bool all_columns = false;
  bool best_line = false;
  /// With `all_columns`: called as each column's score is found, by the thread that runs the request.
  std::function<void(Action move, const Score&)> on_column;
};

struct Answer {
  Score score;
  /// With `all_columns`: the score of each move, for the side that makes it.
  ByMove<Score> columns;
  /// With `all_columns`: the columns proved to be as good as any other, at the precision asked for.
  std::vector<Action> best;
  /// With `best_line`: perfect play by both sides, to the end of the game unless the search was cut short.
  /// A draw under PopOut has none.
  std::vector<Action> line;
  std::uint64_t nodes = 0;
  /// False if a limit cut the search short, or a game of PopOut is open beyond 250 moves. The scores are then
  /// the bounds proved so far.
  bool complete = true;
};

/// The exact solver. What it proves stays in its table and speeds up later requests under the same rules.
/// Any number of threads may make requests at once, under any rules, and none waits for another, except that
/// PopOut's draws are proved one at a time. Each set of rules has its own table, and the tables share
/// `memory_mb`; one that is in use has up to 2 MB even if the others leave less. Each request throws
/// Unsupported for rules beyond `supports`, and IllegalMove for a finished game.
class Solver {
 public:
  /// Throws Unsupported if the processor lacks the path that is asked for.
  explicit Solver(const SolverOptions& options = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// True where columns x (rows + 1) is at most 128, or 64 under PopOut and misere.
  static bool supports(const Rules& rules);
  /// Throws Unsupported, with a message that gives the limit, unless `supports(rules)`.
  static void require_support(const Rules& rules);
  /// The same, and also under PopOut, where some positions stay open however long the search: for work that
  /// needs the score of every position that it meets.
  static void require_every_score(const Rules& rules);
  /// Throws what a request about this board would.
  static void require_solvable(const Board& board);

  Score solve(const Board& board, const Limits& limits = {});
  Answer analyse(const Board& board, const Query& query, const Limits& limits = {});
  /// Whether the side to move scores `target` or more: the cheapest question there is. Empty if cut short.
  std::optional<bool> reaches(const Board& board, int target, const Limits& limits = {});
  /// The same, and sets `nodes` to what this request took.
  std::optional<bool> reaches(const Board& board, int target, const Limits& limits, std::uint64_t& nodes);
  /// The legal moves, with those first that the search would try first for `target`. It proves nothing.
  std::vector<Action> likely_moves(const Board& board, int target);

  /// Forgets every proof. On one thread, node counts after this are those of a new solver.
  void clear();

  /// As they were given.
  const SolverOptions& options() const;
  int threads() const;
  SimdPath simd() const;
  /// The nodes searched by all requests so far.
  std::uint64_t nodes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace connect4
