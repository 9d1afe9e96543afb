#include "bots/level_results.hpp"

#include <gtest/gtest.h>

namespace connect4::testing {
namespace {

TEST(LevelResults, CountOnlyWholeStandardGamesOfAPersonAgainstALevel) {
  const Result x_won{Player::x, Cause::line};
  const std::vector<PlayedGame> games{
      {{}, {Seat(), Seat::level("hard")}, 0, x_won},
      {{}, {Seat::level("hard"), Seat()}, 0, Result{Player::x, Cause::resignation}},
      {{}, {Seat::level("easy"), Seat()}, 0, Result{{}, Cause::full_board}},
      {{}, {Seat(), Seat::level("hard")}, 0, {}},
      {{}, {Seat(), Seat::level("hard")}, 2, x_won},
      {Rules(6, 5), {Seat(), Seat::level("hard")}, 0, x_won},
      {{}, {Seat(), Seat()}, 0, x_won},
      {{}, {Seat::level("easy"), Seat::level("hard")}, 0, x_won},
      {{}, {Seat(), Seat::level("grandmaster")}, 0, x_won},
  };
  const std::vector<LevelResults> results = results_by_level(games);
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0].level, Level::easy);
  EXPECT_EQ(results[0].tally, (Tally{0, 1, 0}));
  EXPECT_EQ(results[1].level, Level::hard);
  EXPECT_EQ(results[1].tally, (Tally{1, 0, 1}));
}

}  // namespace
}  // namespace connect4::testing
