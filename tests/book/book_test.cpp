#include "connect4/book.hpp"

#include <gmock/gmock.h>

#include <unordered_map>
#include <unordered_set>

#include "book/bytes.hpp"
#include "book/numbering.hpp"
#include "solver/book/builder.hpp"
#include "solver/samples.hpp"

namespace connect4::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const BookPlan kPlan{.rules = {5, 4}, .depth = 4, .follow = 7, .breadth = 5};

book::Bytes build(const BookPlan& plan) {
  BookBuilder builder(plan);
  Solver solver(without_book());
  for (int discs = plan.depth; discs <= plan.follow; ++discs) {
    for (const std::vector<std::uint8_t>& moves : builder.positions(discs)) {
      const Board board(plan.rules, std::vector<Action>(moves.begin(), moves.end()));
      builder.add_score(board, solver.solve(board).lower());
    }
  }
  return builder.finish();
}

std::unordered_set<Board> unfinished_children(const std::unordered_set<Board>& boards) {
  std::unordered_set<Board> children;
  for (const Board& board : boards) {
    for (const Action move : board.legal_moves()) {
      if (!board.after(move).is_over()) children.insert(board.after(move));
    }
  }
  return children;
}

/// Every position to the full depth is there, some deeper ones are, and all have the solver's score.
void expect_true_to(const BookPlan& plan, const Book& book) {
  EXPECT_EQ(book.rules(), plan.rules);
  Solver solver(without_book());
  std::unordered_set<Board> boards{Board(plan.rules)};
  for (int discs = 0; discs <= plan.follow; ++discs, boards = unfinished_children(boards)) {
    EXPECT_GT(book.size(discs), 0);
    for (const Board& board : boards) {
      const std::optional<int> score = book.find(board);
      if (!score && discs > plan.depth) continue;
      ASSERT_EQ(score, solver.solve(board).value());
    }
  }
}

book::Bytes with_new_checksum(book::Bytes bytes) {
  bytes.resize(bytes.size() - 4);
  book::put_fixed(bytes, book::checksum(bytes), 4);
  return bytes;
}

TEST(Book, HoldsWhatItsPlanSays) {
  for (const BookPlan& plan : {kPlan, BookPlan{.rules = {4, 5, 3}, .depth = 6, .follow = 6}}) {
    expect_true_to(plan, *Book::from_bytes(build(plan)));
  }
}

TEST(Book, ASampleOfVersion1Opens) {
  expect_true_to(kPlan, *Book::load(CONNECT4_SOURCE_DIR "/tests/book/samples/version-1.book"));
}

TEST(Book, SparesTheSolverItsSearchUnderItsOwnRulesOnly) {
  SolverOptions options;
  options.book = Book::from_bytes(build(kPlan));
  Solver solver(options);
  EXPECT_EQ(solver.analyse(Board(kPlan.rules), all_columns()).nodes, 0);
  EXPECT_EQ(solver.solve(Board({5, 4, 3})), Solver(without_book()).solve(Board({5, 4, 3})));
}

TEST(Book, BoundsAPositionByThoseBeforeIt) {
  for (const Rules& rules : {Rules(5, 4), Rules(4, 4, 3)}) {
    const auto book = Book::from_bytes(build({.rules = rules, .depth = 5, .follow = 5}));
    std::unordered_set<Board> parents{Board(rules)};
    for (int discs = 0; discs < 5; ++discs) parents = unfinished_children(parents);
    std::unordered_map<Board, int> bounds;
    for (const Board& parent : parents) {
      if (parent.can_win_at_once()) continue;
      const int least = -book->find(parent).value();
      for (const Board& child : unfinished_children({parent})) {
        if (child.can_win_at_once()) continue;
        int& bound = bounds.emplace(child, least).first->second;
        bound = std::max(bound, least);
      }
    }
    Solver plain(without_book());
    Solver with_book({.memory_mb = 1, .threads = 1, .simd = std::nullopt, .book = book});
    for (const auto& [board, bound] : bounds) {
      ASSERT_EQ(book->lower_bound(board), bound);
      ASSERT_EQ(with_book.solve(board), plain.solve(board));
    }
    EXPECT_LT(with_book.nodes(), plain.nodes());
    EXPECT_FALSE(book->lower_bound(Board(rules)));
    EXPECT_FALSE(book->lower_bound(board_of("12341", {6, 6})));
  }
}

TEST(BookBuilder, AddsThePositionsThatRandomPlayReachesMost) {
  BookPlan plan{.rules = {5, 4}, .depth = 4, .follow = 5, .breadth = 1};
  const std::size_t before = Book::from_bytes(build(plan))->size(5);
  plan.common = 100;
  const auto book = Book::from_bytes(build(plan));
  expect_true_to(plan, *book);
  EXPECT_GE(book->size(5), 100);
  EXPECT_LE(book->size(5), 100 + before);
  // Twelve orders of moves lead to the first, and one to the second.
  EXPECT_TRUE(book->find(board_of("12354", plan.rules)));
  EXPECT_FALSE(book->find(board_of("11112", plan.rules)));
}

TEST(Book, AnyChangedByteOrCutIsRefused) {
  const book::Bytes whole = build(kPlan);
  for (std::size_t index = 0; index < whole.size(); ++index) {
    book::Bytes changed = whole;
    changed[index] ^= 1U << (index % 8);
    EXPECT_THROW(Book::from_bytes(changed), InvalidBook) << index;
    EXPECT_THROW(Book::from_bytes({whole.data(), whole.data() + index}), InvalidBook) << index;
  }
}

TEST(Book, ANewerVersionIsNamed) {
  book::Bytes bytes = build(kPlan);
  bytes[book::kMagic.size()] = 2;
  EXPECT_THAT([&] { Book::from_bytes(with_new_checksum(bytes)); },
              ThrowsMessage<InvalidBook>(HasSubstr("format version 2")));
}

TEST(Book, NonsenseUnderAGoodChecksumIsRefusedOrGivesPossibleScores) {
  const book::Bytes whole = build(kPlan);
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    book::Bytes bytes = whole;
    bytes[random.next() % bytes.size()] = static_cast<std::uint8_t>(random.next());
    try {
      const auto book = Book::from_bytes(with_new_checksum(bytes));
      const Game game = random_game(random, kPlan.rules);
      for (int ply = 0; ply < game.board().discs(); ++ply) {
        EXPECT_LE(std::abs(book->find(game.board_at(ply)).value_or(0)), win_score(kPlan.rules, ply));
      }
    } catch (const InvalidBook&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(BookBuilder, RefusesScoresThatCannotBeRight) {
  BookBuilder builder(kPlan);
  const Board board = board_of("1234", kPlan.rules);
  EXPECT_THAT([&] { builder.add_score(board, 9); }, ThrowsMessage<Error>(HasSubstr("cannot score 9")));
  builder.add_score(board, 0);
  EXPECT_THAT([&] { builder.add_score(board.mirrored(), 1); },
              ThrowsMessage<Error>(HasSubstr("contradicts")));
  EXPECT_THAT([&] { builder.add_score(Board(kPlan.rules), 0); }, ThrowsMessage<Error>(HasSubstr("no stage")));
  EXPECT_THAT([&] { builder.finish(); }, ThrowsMessage<Error>(HasSubstr("no score yet")));
}

TEST(BookNumbering, OnlyMirrorImagesShareANumber) {
  for (const Rules& rules : {Rules(7, 6), Rules(4, 4), Rules(8, 8)}) {
    const book::Numbering numbering(rules);
    std::unordered_set<Board> boards{Board(rules)};
    for (int discs = 0; discs < 5; ++discs) boards = unfinished_children(boards);
    std::map<std::uint64_t, Board> seen;
    for (const Board& board : boards) {
      const Board& first = seen.emplace(numbering.number(board), board).first->second;
      ASSERT_TRUE(first == board || first == board.mirrored());
    }
  }
  const Rules rules(8, 8);
  EXPECT_EQ(book::Numbering(rules).number(board_of("4848", rules)),
            book::Numbering(rules).number(board_of("5151", rules)));
}

}  // namespace
}  // namespace connect4::testing
