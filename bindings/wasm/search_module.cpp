// The module for the worker: the levels, the coach and the solver. A request that is stopped returns null.

#include <emscripten.h>

#include <atomic>
#include <memory>
#include <string>

#include "coach_json.hpp"
#include "connect4/bench.hpp"
#include "connect4/book.hpp"
#include "connect4/bots.hpp"
#include "connect4/text.hpp"

// clang-format off
EM_JS(int, page_wants_stop, (), { return Module["should_stop"](); });
EM_JS(void, send_to_page, (const char* json), { Module["on_partial"](JSON.parse(UTF8ToString(json))); });
// clang-format on

namespace connect4::wasm {
namespace {

constexpr std::size_t kTableMb = 16;
/// Without a book, proving an opening can take far longer than anybody waits. Past these, a few seconds'
/// worth, the answer is a labelled estimate.
constexpr std::uint64_t kNodesWithoutBook = 3'000'000;
constexpr std::uint64_t kReviewNodesWithoutBook = 4 * kNodesWithoutBook;

std::shared_ptr<const Book> book;
std::optional<Solver> shared_solver;
std::atomic<bool> stop;

Solver& solver() {
  if (shared_solver) return *shared_solver;
  SolverOptions options;
  options.memory_mb = kTableMb;
  options.threads = 1;
  options.book = book;
  return shared_solver.emplace(options);
}

Limits until_stopped() {
  stop = false;
  Limits limits;
  limits.stop = &stop;
  limits.on_progress = [](const Progress&) {
    if (page_wants_stop() != 0) stop = true;
  };
  return limits;
}

Limits limits_for(const Rules& rules, std::uint64_t nodes_without_book = kNodesWithoutBook) {
  Limits limits = until_stopped();
  if (!book || book->rules() != rules) limits.nodes = nodes_without_book;
  return limits;
}

void send_partial(const Json& partial) { send_to_page(partial.dump().c_str()); }

template <class T>
T known(const std::optional<T>& parsed, std::string_view kind) {
  if (!parsed) throw InvalidInput("there is no such " + std::string(kind));
  return *parsed;
}

Difficulty difficulty_of(const Json& object) {
  return known(parse_difficulty(object.at("difficulty").get<std::string>()), "difficulty");
}

Json find_move(const Board& board, const Json& request) {
  const Level level = known(parse_level(request.at("level").get<std::string>()), "level");
  Random random(request.at("seed").get<std::uint64_t>());
  const Limits limits = limits_for(board.rules());
  // Under a node limit a level brings its own table. A module's memory never shrinks, so ours makes room.
  if (limits.nodes) shared_solver.reset();
  const Choice choice = choose_move(board, level, solver(), random, limits);
  return stop ? Json() : Json{{"column", choice.column}, {"exact", choice.exact}};
}

Json make_puzzle(const Json& request) {
  PuzzleOptions options;
  options.seed = request.at("seed");
  options.difficulty = difficulty_of(request);
  return PuzzleMaker(options).next(solver(), until_stopped());
}

Puzzle puzzle_of(const Json& object) {
  const Game game = game_of(object);
  return {
      game.rules(),          game.moves(),          object.at("goal") == "win" ? Outcome::win : Outcome::draw,
      object.at("solution"), difficulty_of(object), object.at("text")};
}

}  // namespace

Json serve(const std::string& op, const Json& request, std::string_view bytes) {
  if (op == "book") {
    book = Book::from_bytes({bytes.begin(), bytes.end()});
    shared_solver.reset();
    return true;
  }
  if (op == "bench") {
    const BenchResult result = run_bench();
    return {{"nodes", result.nodes}, {"seconds", result.time.count()}};
  }
  if (op == "puzzle") return make_puzzle(request);

  const Game game = game_of(request);
  const Board& board = game.board();
  if (op == "move") return find_move(board, request);
  if (op == "hint") return hint(solver(), board, limits_for(game.rules()));
  if (op == "values") {
    return value_columns(solver(), board, limits_for(game.rules()), [](int column, const Value& value) {
      send_partial({{"column", column}, {"value", value}});
    });
  }
  if (op == "review") {
    return review(solver(), game, limits_for(game.rules(), kReviewNodesWithoutBook),
                  [](const MoveReview& move) { send_partial(move.ply); });
  }
  if (op == "review_move")
    return review_move(solver(), board, request.at("column"), limits_for(game.rules()));
  if (op == "try_puzzle") {
    return try_puzzle_move(solver(), puzzle_of(request.at("puzzle")), board, request.at("column"),
                           until_stopped());
  }
  throw Unsupported("unknown request: " + op);
}

}  // namespace connect4::wasm
