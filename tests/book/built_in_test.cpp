#include <array>
#include <unordered_set>

#include "connect4/book.hpp"
#include "solver/samples.hpp"

namespace connect4::testing {
namespace {

TEST(BuiltInBook, IsTheUndamagedFileAndFitsItsBudget) {
  const auto file = Book::load(CONNECT4_SOURCE_DIR "/data/7x6.book");
  const auto book = Book::built_in({});
  ASSERT_TRUE(book);
  EXPECT_EQ(book->byte_size(), file->byte_size());
  EXPECT_LE(book->byte_size(), 16'000'000);
  EXPECT_EQ(book->depth(), 11);
  EXPECT_FALSE(Book::built_in({7, 6, 5}));
}

TEST(BuiltInBook, AgreesWithTheBrowsersSmallerOne) {
  const auto book = Book::built_in({});
  const auto browsers = Book::load(CONNECT4_SOURCE_DIR "/web/src/engine/7x6.book");
  EXPECT_EQ(browsers->depth(), 10);
  for (const Board& board : standard_positions(300, 10))
    EXPECT_EQ(browsers->find(board).value(), book->find(board).value());
}

TEST(BuiltInBook, AnswersTheOpeningWithoutSearchUnlessTurnedOff) {
  const Answer answer = Solver().analyse(Board(), all_columns());
  EXPECT_EQ(answer.score.value(), 1);
  EXPECT_EQ(answer.best, std::vector<Action>{3});
  EXPECT_EQ(answer.nodes, 0);
  Limits limits;
  limits.nodes = 100;
  EXPECT_FALSE(Solver(without_book()).analyse(Board(), {}, limits).complete);
}

TEST(SlowBuiltInBook, AgreesWithTheSearch) {
  const auto book = Book::built_in({});
  Solver solver(without_book(2, 64));
  for (const Board& board : standard_positions(40, 11))
    EXPECT_EQ(book->find(board), solver.solve(board).value());
}

// Markus Böck, "Strongly Solving 7x6 Connect-Four on Consumer Grade Hardware", 2025.
TEST(SlowBuiltInBook, HasThePublishedNumbersOfWinsDrawsAndLosses) {
  using Counts = std::array<int, 3>;  // won, drawn and lost for x, finished games included
  const std::vector<Counts> published{{1, 0, 0},
                                      {1, 2, 4},
                                      {27, 12, 10},
                                      {35, 58, 145},
                                      {690, 200, 230},
                                      {1'080, 697, 2'486},
                                      {10'889, 1'943, 3'590},
                                      {17'507, 5'944, 31'408},
                                      {124'624, 14'676, 44'975},
                                      {197'749, 42'896, 317'541},
                                      {1'122'696, 97'532, 442'395}};
  const auto book = Book::built_in({});
  std::unordered_set<Board> boards{Board()};
  for (const Counts& expected : published) {
    Counts counts{};
    std::unordered_set<Board> next;
    for (const Board& board : boards) {
      const Outcome for_mover = board.is_over() ? Outcome::loss : outcome_of(book->find(board).value());
      ++counts[1 - static_cast<int>(board.to_move() == Player::x ? for_mover : -for_mover)];
      if (&expected == &published.back()) continue;
      for (const Action move : board.legal_moves()) next.insert(board.after(move));
    }
    EXPECT_EQ(counts, expected);
    boards = std::move(next);
  }
}

}  // namespace
}  // namespace connect4::testing
