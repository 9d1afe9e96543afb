#include "connect4/board.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>
#include <unordered_set>

#include "connect4/error.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr Board::Disc kX = Player::x;
constexpr Board::Disc kO = Player::o;
constexpr Board::Disc kNone;

TEST(Board, ListsItsMovesFromTheCentreOutwards) {
  EXPECT_THAT(board_of("333333").moves_from_centre(), ElementsAre(3, 4, 1, 5, 0, 6));
  EXPECT_THAT(Board(Rules(4, 4)).moves_from_centre(), ElementsAre(1, 2, 0, 3));
}

TEST(Board, OnlyTheSideToMoveCanWinAtOnce) {
  EXPECT_FALSE(board_of("12121").can_win_at_once());
  EXPECT_TRUE(board_of("121212").can_win_at_once());
  EXPECT_FALSE(board_of("1212121").can_win_at_once());
}

TEST(Rules, RefusesSizesOutOfRange) {
  EXPECT_THAT([] { Rules(3, 6); }, ThrowsMessage<InvalidRules>(HasSubstr("columns must be from 4 to 16")));
  EXPECT_THAT([] { Rules(7, 17); }, ThrowsMessage<InvalidRules>(HasSubstr("rows must be from 4 to 16")));
  EXPECT_THROW(Rules(7, 6, 2), InvalidRules);
  EXPECT_THROW(Rules(7, 6, 9), InvalidRules);
  EXPECT_EQ(to_string(Rules(16, 4, 8)), "16x4 connect 8");
}

TEST(Board, ReadsColumnsRowsAndDiagonals) {
  const Board board = board_of("12233454344");
  EXPECT_THAT(board.column(2), ElementsAre(kO, kX, kX, kNone, kNone, kNone));
  EXPECT_THAT(board.row(0), ElementsAre(kX, kO, kO, kO, kX, kNone, kNone));
  EXPECT_THAT(board.line_through({1, 1}, Direction::rising), ElementsAre(kX, kX, kX, kX, kNone, kNone));
  EXPECT_THAT(board.line_through({3, 1}, Direction::falling), ElementsAre(kNone, kNone, kX, kO, kX));
  EXPECT_THROW(board.column(7), std::out_of_range);
  EXPECT_THROW(board.at({0, -1}), std::out_of_range);
}

TEST(Board, AWinWithTheLastDiscIsNoDraw) {
  const Board board = board_of("211131416572345677654327654322345677654321");
  EXPECT_EQ(board.winner(), Player::o);
  EXPECT_FALSE(board.is_draw());
  EXPECT_TRUE(board_of("126613431456475467333341527215612225546777").is_draw());
}

TEST(Board, LinesReachTheEdgeButDoNotWrap) {
  EXPECT_EQ(board_of("7171717").winner(), Player::x);
  EXPECT_FALSE(board_of("6677112").is_over());
}

TEST(Board, NamesEveryCellOfALongLine) {
  EXPECT_THAT(board_of("112244553").winning_cells(),
              ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{2, 0}, Cell{3, 0}, Cell{4, 0}));
}

TEST(Board, ARefusedMoveChangesNothing) {
  Board board = board_of("444444");
  EXPECT_THAT([&] { board.drop(3); }, ThrowsMessage<IllegalMove>("column 4 is full"));
  EXPECT_THAT([&] { board.drop(7); }, ThrowsMessage<IllegalMove>(HasSubstr("no column 8")));
  EXPECT_THROW(board.drop(-1), IllegalMove);
  EXPECT_EQ(board, board_of("444444"));
  EXPECT_THAT(board.legal_moves(), ElementsAre(0, 1, 2, 4, 5, 6));
  EXPECT_THAT([] { board_of("71717171"); }, ThrowsMessage<IllegalMove>(HasSubstr("already over")));
}

struct Census {
  std::vector<std::size_t> total;
  std::vector<std::size_t> finished;
};

Census count_positions(const Rules& rules, int last_ply) {
  Census census;
  std::unordered_set<Board> layer{Board(rules)};
  for (int ply = 0; ply <= last_ply; ++ply) {
    census.total.push_back(layer.size());
    census.finished.push_back(0);
    std::unordered_set<Board> next;
    for (const Board& board : layer) {
      if (board.is_over()) ++census.finished.back();
      if (ply == last_ply) continue;
      for (const Action move : board.legal_moves()) next.insert(board.after(move));
    }
    layer = std::move(next);
  }
  return census;
}

// The totals are OEIS A212693 and those of Markus Böck, "Strongly Solving 7x6 Connect-Four" (2025).
TEST(SlowBoard, CountsThePublishedPositionsOfTheStandardBoard) {
  const Census census = count_positions({}, 10);
  EXPECT_THAT(census.total, ElementsAre(1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623));
  EXPECT_THAT(census.finished, ElementsAre(0, 0, 0, 0, 0, 0, 0, 728, 1892, 19412, 44225));
}

TEST(SlowBoard, CountsThePublishedPositionsOfSmallBoards) {
  const auto all = [](const Rules& rules) {
    std::size_t sum = 0;
    for (const std::size_t count : count_positions(rules, rules.cells()).total) sum += count;
    return sum;
  };
  EXPECT_EQ(all({4, 4}), 161029U);
  EXPECT_EQ(all({4, 5}), 1706255U);
  EXPECT_EQ(all({5, 4}), 3945711U);
}

std::vector<Cell> cells_in_lines_by_scanning(const Board& board) {
  const Rules& rules = board.rules();
  std::set<Cell> found;
  for (int index = 0; index < rules.cells(); ++index) {
    const Cell first{index % rules.width(), index / rules.width()};
    for (const Direction direction : kDirections) {
      std::vector<Cell> run;
      for (Cell cell = first; rules.contains(cell) && board.at(cell) && board.at(cell) == board.at(first);
           cell = advance(cell, direction)) {
        run.push_back(cell);
      }
      if (std::ssize(run) >= rules.connect()) found.insert(run.begin(), run.end());
    }
  }
  return {found.begin(), found.end()};
}

RC_GTEST_PROP(Board, EndsAtTheFirstLineUnderAnyRules, (std::uint64_t seed)) {
  Random random(seed);
  const Game game = random_game(random, random_rules(random));
  const Board& last = game.board();
  RC_ASSERT(cells_in_lines_by_scanning(game.board_at(last.discs() - 1)).empty());
  RC_ASSERT(last.winning_cells() == cells_in_lines_by_scanning(last));
  RC_ASSERT(last.is_draw() == last.winning_cells().empty());
}

RC_GTEST_PROP(Board, MirrorsLikeMirroredPlay, (std::uint64_t seed)) {
  Random random(seed);
  const Game game = random_game(random, random_rules(random));
  Board image(game.rules());
  for (const Action move : game.moves()) image.drop(game.rules().width() - 1 - move.column);
  RC_ASSERT(image == game.board().mirrored());
}

}  // namespace
}  // namespace connect4::testing
