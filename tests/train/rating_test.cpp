#include "connect4/rating.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "connect4/notation.hpp"

namespace connect4 {
namespace {

Measured against_easy(int wins, int draws, int losses) {
  std::array<Tally, kLevels.size()> by_level{};
  by_level.at(static_cast<std::size_t>(Level::easy)) = {wins, draws, losses};
  return fit_elo(by_level);
}

TEST(Rating, AgainstOneLevelItIsTheEloOfTheScoreAndOfWilsonsInterval) {
  const auto elo = [](double score) { return 1000 + (400 * std::log10(score / (1 - score))); };
  const Measured found = against_easy(70, 10, 20);
  EXPECT_NEAR(found.value, elo(0.75), 0.01);
  EXPECT_NEAR(found.lower, elo(0.65696), 0.1);
  EXPECT_NEAR(found.upper, elo(0.82455), 0.1);
}

TEST(Rating, AClearSweepGivesOnlyABound) {
  const Measured won = against_easy(10, 0, 0);
  EXPECT_TRUE(std::isinf(won.value));
  EXPECT_GT(won.lower, 1000);
  EXPECT_LT(against_easy(0, 0, 10).upper, 1000);
}

TEST(SlowRating, ALevelIsRatedAtItsOwnPlace) {
  Solver solver;
  Random random(3);
  Rater rater(solver, {.games = 400, .seed = 9});
  while (const Game* const game = rater.question())
    rater.answer(choose_move(game->board(), Level::easy, solver, random).move);
  EXPECT_NEAR(rater.rating().elo.value, elo_of(Level::easy), 60);
}

// If this fails, a level has changed, and the scale with it. Measure its place anew against the old level.
TEST(SlowRating, TheLevelsPlayAsWhenTheScaleWasMeasured) {
  Solver solver;
  std::vector<std::string> games;
  for (const Level level : kLevels) {
    Random random(7);
    Game game(Rules(), std::vector<Action>{3, 2, 5, 3});
    while (!game.is_over()) game.play(choose_move(game.board(), level, solver, random).move);
    games.push_back(format_moves(game.moves()));
  }
  EXPECT_THAT(games,
              ::testing::ElementsAre(
                  "4364234752524225446151", "43644413324436755", "4364343364435721452377557222",
                  "436475525255422447425772776661166111133333", "436446373633745556654341577756721111122",
                  "436444476666333312116143777711722", "43644475545541315517771112772222266"));
}

}  // namespace
}  // namespace connect4
