#include "connect4/session.hpp"

#include <gtest/gtest.h>

#include "connect4/error.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

const Players kPersonFirst{Seat(), Seat::level("easy")};
const Players kComputerFirst{Seat::level("hard"), Seat()};

TEST(Session, AsksWhoeverIsToMove) {
  Session session(Game(), kPersonFirst);
  EXPECT_EQ(session.turn(), Turn::human);
  EXPECT_FALSE(session.request());
  session.play(3);
  EXPECT_THROW(session.play(3), IllegalMove);
  const MoveRequest request = session.request().value();
  EXPECT_EQ(request.seat.program, "easy");
  EXPECT_EQ(request.board, board_of("4"));
  EXPECT_THROW(session.answer(request.id, 7), IllegalMove);
  EXPECT_EQ(session.answer(request.id, 2).value().player, Player::o);
  EXPECT_FALSE(session.answer(request.id, 2));
  EXPECT_EQ(Session(game_of("7171717"), kPersonFirst).turn(), Turn::over);
}

TEST(Session, DropsAnAnswerThatArrivesAfterAChange) {
  Session session(game_of("4"), kPersonFirst);
  const std::uint32_t before_undo = session.request()->id;
  session.undo();
  session.play(3);
  EXPECT_FALSE(session.answer(before_undo, 0));
  const std::uint32_t before_restart = session.request()->id;
  session.restart(game_of("4"), kPersonFirst);
  EXPECT_FALSE(session.answer(before_restart, 0));
  EXPECT_EQ(session.board(), board_of("4"));
}

TEST(Session, UndoTakesBackTheComputersReplyToo) {
  EXPECT_EQ(Session(game_of("4453"), kPersonFirst).undo(), 2U);
  EXPECT_EQ(Session(game_of("445"), kPersonFirst).undo(), 1U);
  EXPECT_EQ(Session(game_of("7171717"), kPersonFirst).undo(), 1U);
  EXPECT_EQ(Session(game_of("7171717"), kComputerFirst).undo(), 2U);
  EXPECT_EQ(Session(game_of("4"), kComputerFirst).undo(), 0U);
  EXPECT_EQ(Session(game_of("4453"), {}).undo(), 1U);
  EXPECT_EQ(Session(game_of("4453"), {Seat::level("easy"), Seat::level("hard")}).undo(), 1U);
}

TEST(Session, RedoReversesEachUndo) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Players players = random.pick(
        std::vector<Players>{{}, kPersonFirst, kComputerFirst, {Seat::level("easy"), Seat::level("easy")}});
    Session session(random_game(random, random_rules(random, 7)), players);
    std::vector<Board> boards;
    while (session.can_undo()) {
      boards.push_back(session.board());
      ASSERT_GT(session.undo(), 0U);
      ASSERT_EQ(session.turn(), players.humans() > 0 ? Turn::human : Turn::computer);
    }
    for (; !boards.empty(); boards.pop_back()) {
      ASSERT_GT(session.redo(), 0U);
      ASSERT_EQ(session.board(), boards.back());
    }
    EXPECT_FALSE(session.can_redo());
  }
}

}  // namespace
}  // namespace connect4::testing
