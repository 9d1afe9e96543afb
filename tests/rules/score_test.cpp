#include "connect4/score.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/positions.hpp"

namespace connect4::testing {
namespace {

TEST(Score, GivesTheLengthOfTheGame) {
  EXPECT_EQ(Score(Board(), 1).plies(), 41);
  EXPECT_EQ(Score(board_of("4455"), 18).plies(), 3);
  EXPECT_EQ(Score(board_of("4455"), 18).winner_moves(), 2);
  EXPECT_EQ(Score(board_of("44553"), -18).plies(), 2);
  EXPECT_EQ(Score(board_of("44553"), -18).winner_moves(), 1);
  EXPECT_EQ(Score(board_of("3"), 0).plies(), 41);
  EXPECT_EQ(Score(board_of("3"), 0).winner_moves(), std::nullopt);
}

TEST(Score, BoundsClaimOnlyWhatTheyProve) {
  EXPECT_EQ(Score(Board(), 1, 5).outcome(), Outcome::win);
  EXPECT_EQ(Score(Board(), 1, 5).value(), std::nullopt);
  EXPECT_EQ(Score(Board(), 1, 5).plies(), std::nullopt);
  EXPECT_EQ(Score(Board(), 0, 5).outcome(), std::nullopt);
}

RC_GTEST_PROP(Score, PliesInvertTheScoreOfARealWin, (std::uint64_t seed)) {
  Random random(seed);
  const Game game = random_game(random, random_rules(random));
  const int length = game.board().discs();
  const int won = game.board().is_draw() ? 0 : win_score(game.rules(), length - 1);
  const Board& board = game.board_at(random.below(length));
  RC_ASSERT(Score(board, board.to_move() == game.board().winner() ? won : -won).plies() ==
            length - board.discs());
}

}  // namespace
}  // namespace connect4::testing
