#include "connect4/opening.hpp"

#include <gmock/gmock.h>

#include "connect4/bots.hpp"
#include "connect4/saved_game.hpp"
#include "connect4/session.hpp"
#include "live/live_game.hpp"
#include "support/positions.hpp"

namespace connect4::testing {
namespace {

using ::testing::HasSubstr;

constexpr Action kTakeX = Action::take(Player::x);
constexpr Action kTakeO = Action::take(Player::o);

TEST(Opening, TheFirstPersonPlaysItsDiscsAndTheSecondChooses) {
  Session session({}, {Seat(), Seat::level("hard")}, {OpeningRule::swap});
  EXPECT_THROW(session.play(kTakeX), IllegalMove);
  for (const Action move : {3, 3, 3}) session.play(move);
  ASSERT_TRUE(session.awaits_side());
  EXPECT_THROW(session.answer(session.request()->id, 3), IllegalMove);
  session.answer(session.request()->id, kTakeX);
  EXPECT_EQ(session.players(), (Players{Seat::level("hard"), Seat()}));
  EXPECT_EQ(session.turn(), Turn::human);

  EXPECT_EQ(session.undo(), 1);
  EXPECT_EQ(session.players(), (Players{Seat(), Seat::level("hard")}));
  EXPECT_TRUE(session.opening().is_pending());
  EXPECT_FALSE(session.can_redo());
}

TEST(Opening, UndoGoesBackToThePersonsOwnChoice) {
  Session session({}, {Seat::level("hard"), Seat()}, {OpeningRule::pie});
  session.answer(session.request()->id, 2);
  EXPECT_FALSE(session.can_undo());
  session.play(kTakeX);
  session.answer(session.request()->id, 2);
  EXPECT_EQ(session.undo(), 1);
  EXPECT_TRUE(session.awaits_side());
  EXPECT_EQ(session.turn(), Turn::human);
  session.play(kTakeO);
  EXPECT_EQ(session.undo(), 0);
  EXPECT_TRUE(session.awaits_side());
}

TEST(Opening, HasNoPopsAndMustFitItsGame) {
  Session session(Game(Rules::of(Variant::popout)), {}, {OpeningRule::swap});
  for (const Action move : {3, 3}) session.play(move);
  EXPECT_THROW(session.play(Action::pop(3)), IllegalMove);
  const Game popped(Rules::of(Variant::popout), std::vector<Action>{0, 1, Action::pop(0)});
  EXPECT_THROW(Session(popped, {}, {OpeningRule::swap}), InvalidInput);
  EXPECT_THROW(Session(game_of("44"), {}, {OpeningRule::pie}), InvalidInput);
  EXPECT_THROW(Session(game_of("44"), {}, {OpeningRule::swap, Player::o}), InvalidInput);
}

TEST(Opening, IsSavedInVersion2OnlyUntilTheChoice) {
  SavedGame saved{game_of("4"), {}, "", 0, "", {OpeningRule::pie}};
  for (const char* const version : {R"("version": 2)", R"("version": 1)"}) {
    const std::string file = format_saved_game(saved);
    EXPECT_THAT(file, HasSubstr(version));
    EXPECT_EQ(parse_saved_game(file).opening, saved.opening);
    saved.opening.taken = Player::x;
  }
}

TEST(Opening, KeepsFieldsThatItDoesNotKnow) {
  std::string file = format_saved_game({game_of("4"), {}, "", 0, "", {OpeningRule::pie, Player::x}});
  file.insert(file.find(R"("taken")"), R"("note": "mine", )");
  const std::string again = format_saved_game(parse_saved_game(file));
  EXPECT_THAT(again, HasSubstr(R"({"rule":"pie","taken":"x","note":"mine"})"));
}

TEST(Opening, TheComputerOpensLevelAndTakesTheSideThatWins) {
  Solver solver;
  Random random(1);
  for (const OpeningRule rule : {OpeningRule::pie, OpeningRule::swap}) {
    const Opening opening{rule};
    for (const Level level : kLevels) {
      Board board;
      while (!opening.awaits_side(board)) board.play(choose_move(board, opening, level, solver, random).move);
      EXPECT_EQ(solver.solve(board).value(), 0);
    }
  }
  EXPECT_EQ(choose_move(board_of("4"), {OpeningRule::pie}, Level::easy, solver, random).move, kTakeX);
  EXPECT_EQ(choose_move(board_of("1"), {OpeningRule::pie}, Level::easy, solver, random).move, kTakeO);
}

TEST(Opening, ALiveGameMovesSeatsAndScoresWithThePeople) {
  const Milliseconds now{};
  LiveGame live({.clock = TimeControl{std::chrono::minutes(1)}, .name = "Ann", .opening = OpeningRule::swap},
                now);
  live.join("Bo", now);
  const auto act = [&](Player seat, LiveCommand command) {
    command.after = live.last_number();
    live.apply(seat, command, now);
  };
  for (int disc = 0; disc < 3; ++disc) {
    EXPECT_THROW(act(Player::o, {.action = Action::drop(3)}), IllegalMove);
    act(Player::x, {.action = Action::drop(3)});
  }
  EXPECT_FALSE(live.clock_runs());
  act(Player::o, {.action = Action::take(Player::x)});
  EXPECT_TRUE(live.clock_runs());
  EXPECT_EQ(live.players().x.name, "Bo");
  EXPECT_EQ(live.host_side(), Player::o);
  EXPECT_THROW(act(Player::o, {.kind = LiveCommand::Kind::offer, .offer = Offer::takeback}), IllegalMove);

  act(Player::o, {LiveCommand::Kind::resign});
  for (const Player seat : {Player::x, Player::o})
    act(seat, {.kind = LiveCommand::Kind::offer, .offer = Offer::rematch});
  // Bo won, and now begins.
  EXPECT_EQ(live.players().x.name, "Bo");
  EXPECT_EQ(live.host_side(), Player::o);
  EXPECT_EQ(live.wins(Player::x), 1);
  EXPECT_EQ(LiveGame(live.events()).players(), live.players());
}

}  // namespace
}  // namespace connect4::testing
