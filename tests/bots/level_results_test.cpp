#include "bots/level_results.hpp"

#include <gtest/gtest.h>

namespace connect4::testing {
namespace {

TEST(LevelResults, CountOnlyWholeStandardGamesOfAPersonAgainstALevel) {
  const Result x_won{Player::x, Cause::line};
  const std::vector<PlayedGame> games{
      {{}, {"human", "hard"}, 0, x_won},
      {{}, {"hard", "human"}, 0, Result{Player::x, Cause::resignation}},
      {{}, {"easy", "human"}, 0, Result{{}, Cause::full_board}},
      {{}, {"human", "hard"}, 0, {}},
      {{}, {"human", "hard"}, 2, x_won},
      {Rules(6, 5), {"human", "hard"}, 0, x_won},
      {{}, {"human", "human"}, 0, x_won},
      {{}, {"easy", "hard"}, 0, x_won},
      {{}, {"human", "grandmaster"}, 0, x_won},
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
