#include "formats/arrangement.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

using Cells = std::vector<Board::Disc>;

Cells cells_of(const Board& board) {
  Cells cells;
  for (int row = board.rules().height() - 1; row >= 0; --row) {
    for (const Board::Disc disc : board.row(row)) cells.push_back(disc);
  }
  return cells;
}

/// `rows` are the lowest of a standard board, top first.
void expect_refusal(const std::vector<std::string>& rows, const char* cause) {
  Cells cells(Rules().cells() - (rows.size() * Rules().width()));
  for (const std::string& row : rows) {
    for (const char cell : row)
      cells.push_back(cell == '.' ? Board::Disc() : cell == 'x' ? Player::x : Player::o);
  }
  EXPECT_THAT([&] { position_from_cells(Rules(), cells); }, ThrowsMessage<InvalidInput>(HasSubstr(cause)));
}

TEST(Arrangement, FindsMovesForAnyBoardThatPlayReaches) {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const Game game = random_game(random, round % 2 == 0 ? Rules() : random_rules(random));
    for (const Board& board : {game.board(), game.board_at(random.below(game.board().discs()))}) {
      const Position found = position_from_cells(board.rules(), cells_of(board));
      EXPECT_EQ(found.board, board);
      EXPECT_EQ(Board(board.rules(), found.moves), board);
    }
  }
}

TEST(Arrangement, NamesWhatIsImpossible) {
  expect_refusal({"..x....", "o......"}, "column 3, row 2 from the bottom, is floating");
  expect_refusal({"xx....."}, "x has 2 discs and o has 0");
  expect_refusal({"oooo...", "xxxx..."}, "both players");
  expect_refusal({"ooo....", "xxxx..o"}, "o has moved after the game was won");
  expect_refusal({"x......", "o......"}, "no order of play");
  EXPECT_THAT([] { position_from_cells(Rules(), Cells(41)); },
              ThrowsMessage<InvalidInput>(HasSubstr("not 41")));
}

TEST(Arrangement, RefusesAWinningLineThatIsBuried) {
  expect_refusal({"ooxo...", "xxxx.o.", "oxoxxo."}, "no order of play");
}

}  // namespace
}  // namespace connect4::testing
