#include "connect4/game.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "connect4/error.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

TEST(Game, KeepsWhoMovedWhereAndTheBoardAfter) {
  const Game game = game_of("445");
  ASSERT_EQ(game.history().size(), 3U);
  EXPECT_EQ(game.history()[1], (Move{Player::o, {3, 1}, board_of("44")}));
  EXPECT_EQ(game.board_at(0), Board());
  EXPECT_THROW(game.board_at(4), std::out_of_range);
}

TEST(Game, ANewMoveForgetsThoseTakenBackButARefusedOneDoesNot) {
  Game game = game_of("445");
  ASSERT_TRUE(game.undo());
  EXPECT_THROW(game.play(9), IllegalMove);
  EXPECT_EQ(game.undone().size(), 1U);
  game.play(0);
  EXPECT_FALSE(game.redo());
  EXPECT_EQ(game.moves(), (std::vector<Action>{3, 3, 0}));
}

RC_GTEST_PROP(Game, UndoAndRedoRetraceEveryBoard, (std::uint64_t seed)) {
  Random random(seed);
  const Game played = random_game(random, random_rules(random));
  Game game = played;
  while (game.undo()) RC_ASSERT(game.board() == Board(game.rules(), game.moves()));
  RC_ASSERT(game.board() == Board(game.rules()));
  while (game.redo()) RC_ASSERT(game.board() == played.board_at(game.history().size()));
  RC_ASSERT(game.moves() == played.moves());
}

TEST(Game, EndsWithAWinnerAndACause) {
  Game game(Rules(), std::vector<Action>{0, 1, 0, 1, 0, 1});
  EXPECT_FALSE(game.result());
  EXPECT_EQ(game.play(Action::drop(0)).action(), Action::drop(0));
  EXPECT_EQ(game.result(), (Result{Player::x, Cause::line}));
  EXPECT_THROW(game.end({Player::o, Cause::time}), IllegalMove);

  game.undo();
  game.end({Player::o, Cause::resignation});
  EXPECT_EQ(game.result().value().outcome_for(Player::x), Outcome::loss);
  EXPECT_THROW(game.play(0), IllegalMove);
  EXPECT_FALSE(game.redo());
  EXPECT_FALSE(game.beginning(6).is_over());

  game.undo();
  EXPECT_FALSE(game.is_over());
  EXPECT_EQ(game.ply(), 5);
}

}  // namespace
}  // namespace connect4::testing
