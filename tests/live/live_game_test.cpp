#include "live/live_game.hpp"

#include <gmock/gmock.h>

#include "connect4/error.hpp"
#include "connect4/message.hpp"
#include "connect4/random.hpp"

namespace connect4 {
namespace {

using namespace std::chrono_literals;
using enum LiveCommand::Kind;
using enum Player;

class Live : public ::testing::Test {
 protected:
  Live() { live.join("Bo", now); }

  /// The id of the refusal, or nothing.
  std::string send(Player side, LiveCommand command) {
    if (command.after == 0) command.after = live.last_number();
    try {
      live.apply(side, command, now);
      return "";
    } catch (const IllegalMove& error) {
      return std::string(error.message().id);
    }
  }
  std::string ask(Player side, Offer what) { return send(side, {.kind = offer, .offer = what}); }
  void play(std::initializer_list<int> columns) {
    for (const int column : columns)
      ASSERT_EQ(send(live.game().board().to_move(), {.action = Action::drop(column)}), "");
  }

  Milliseconds now = 5s;
  LiveGame live{{.clock = TimeControl{60s, 2s}, .name = "Ann"}, now};
};

TEST_F(Live, NobodyMovesBeforeTheFriendComesAndNoThirdSitsDown) {
  EXPECT_THROW(live.join("Cy", now), IllegalMove);
  live = LiveGame({.side = o}, now);
  EXPECT_EQ(send(o, {resign}), "no_opponent");
  EXPECT_EQ(live.join("", now).side, x);
}

TEST_F(Live, RefusalsNameTheirCause) {
  EXPECT_EQ(send(o, {move}), "not_your_turn");
  EXPECT_EQ(send(x, {.action = Action::drop(7)}), "no_such_column");
  EXPECT_EQ(send(x, {accept}), "no_offer");
  EXPECT_EQ(ask(x, Offer::takeback), "nothing_to_take_back");
  EXPECT_EQ(ask(x, Offer::rematch), "still_playing");
  EXPECT_EQ(send(x, {.after = 3}), "stale");
  EXPECT_EQ(live.last_number(), 2);
  EXPECT_THROW(LiveGame({.clock = TimeControl{0s, 1s}}, now), InvalidRules);
}

TEST_F(Live, ClocksStartAfterBothHaveMovedAndEndTheGame) {
  now += 24h;
  play({3, 3});
  now += 10s;
  play({3});
  EXPECT_EQ(live.time_left(x, now + 1h), 52s);
  EXPECT_EQ(live.check_time(now + 59999ms), std::nullopt);
  now += 60s;
  send(o, {move});
  EXPECT_EQ(live.game().result(), (Result{x, Cause::time}));
  EXPECT_EQ(live.game().ply(), 3);
  EXPECT_EQ(live.time_left(o, now), 0s);
}

TEST_F(Live, AnOfferThatCrossesAMoveDoesNotCostTheMove) {
  ask(o, Offer::draw);
  EXPECT_EQ(send(x, {.after = 2}), "");
  EXPECT_EQ(send(x, {accept}), "no_offer");
}

TEST_F(Live, ADrawOfferOutlastsOnesOwnMove) {
  ask(x, Offer::draw);
  EXPECT_EQ(send(x, {accept}), "no_offer");
  play({0});
  EXPECT_EQ(send(o, {accept}), "");
  EXPECT_EQ(live.game().result(), (Result{std::nullopt, Cause::agreement}));
  EXPECT_EQ(live.draws(), 1);
}

TEST_F(Live, ATakeBackReturnsToTheAskersTurn) {
  play({0, 1, 2, 3});
  ask(x, Offer::takeback);
  send(o, {decline});
  EXPECT_EQ(ask(x, Offer::takeback), "already_asked");
  ask(o, Offer::takeback);
  send(x, {accept});
  EXPECT_THAT(live.game().moves(), ::testing::ElementsAre(0, 1, 2));
  ask(o, Offer::takeback);
  send(x, {accept});
  EXPECT_THAT(live.game().moves(), ::testing::ElementsAre(0));
}

TEST_F(Live, ARematchChangesSidesAndKeepsTheScore) {
  play({0, 1, 0, 1, 0, 1, 0});
  const int end = live.last_number();
  for (const Player side : {x, o}) send(side, {.kind = offer, .after = end, .offer = Offer::rematch});
  EXPECT_EQ(live.round(), 2);
  EXPECT_EQ(live.players().o.name, "Ann");
  EXPECT_EQ(live.host_side(), o);
  EXPECT_EQ(std::pair(live.wins(x), live.wins(o)), std::pair(0, 1));
  EXPECT_EQ(live.time_left(x, now), 60s);
  EXPECT_EQ(send(x, {.kind = resign, .after = end}), "stale");
}

TEST_F(Live, ARematchThatBothHaveDeclinedCanBeOfferedAgain) {
  send(x, {resign});
  for (const Player side : {x, o, x}) {
    EXPECT_EQ(ask(side, Offer::rematch), "");
    send(opponent(side), {decline});
  }
}

TEST_F(Live, ACommandWorksOnceAndItsEventsReplayToTheSameGame) {
  Random random(17);
  const auto below = [&](int bound) { return static_cast<int>(random.next() % bound); };
  std::vector<std::pair<Player, LiveCommand>> done;
  for (int tries = 0; tries < 6000; ++tries) {
    now += Milliseconds(below(3000));
    live.check_time(now);
    const auto side = static_cast<Player>(below(2));
    const LiveCommand command{below(3) > 0 ? move : static_cast<LiveCommand::Kind>(below(5)),
                              live.last_number() - below(2), Action::drop(below(8)),
                              static_cast<Offer>(below(3))};
    const int before = live.last_number();
    if (!send(side, command).empty()) {
      ASSERT_EQ(live.last_number(), before);
      continue;
    }
    done.emplace_back(side, command);
    for (const auto& [who, old] : done) ASSERT_TRUE(live.is_stale(who, old));
  }
  const LiveGame copy(live.events());
  EXPECT_GT(copy.round(), 10);
  EXPECT_EQ(copy.game().moves(), live.game().moves());
  EXPECT_EQ(copy.time_left(x, now), live.time_left(x, now));
  EXPECT_EQ(copy.wins(x) + copy.wins(o) + copy.draws(), copy.round() - (copy.game().is_over() ? 0 : 1));
  EXPECT_THROW(LiveGame(live.events().subspan(1)), InvalidInput);
}

}  // namespace
}  // namespace connect4
