#include "connect4/players.hpp"

#include <gtest/gtest.h>

namespace connect4::testing {
namespace {

TEST(Seat, IsAPersonALevelOrAnEngine) {
  EXPECT_EQ(parse_seat("human"), Seat());
  EXPECT_EQ(parse_seat("hard"), (Seat{Seat::Kind::level, "hard"}));
  EXPECT_EQ(parse_seat("ugi:./engine -v"), (Seat{Seat::Kind::engine, "./engine -v"}));
  for (const char* const text : {"human", "hard", "ugi:./engine -v"})
    EXPECT_EQ(to_string(parse_seat(text)), text);
}

TEST(Seat, KeepsItsNameOnEitherSide) {
  const Seat person{.name = "Player A"};
  const Players players = {person, parse_seat("easy")};
  EXPECT_EQ(players.humans(), 1);
  EXPECT_EQ(players.swapped().o, person);
  EXPECT_EQ(players.swapped().x.program, "easy");
}

}  // namespace
}  // namespace connect4::testing
