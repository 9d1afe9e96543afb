#include "connect4/match.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "samples.hpp"

namespace connect4::testing {
namespace {

std::optional<Action> leftmost(const Game& game, Random& /*random*/) {
  return game.board().legal_moves().front();
}

std::vector<MatchGame> games_of(const Contestant& a, const Contestant& b, const MatchOptions& options) {
  std::vector<MatchGame> games;
  play_match(a, b, options, [&games](const MatchGame& game) {
    games.push_back(game);
    return true;
  });
  return games;
}

MatchOptions lasting(int games) {
  MatchOptions options;
  options.games = games;
  return options;
}

TEST(Tally, GivesWilsonsIntervalAndTheEloDifference) {
  const Tally tally{70, 10, 20};
  EXPECT_DOUBLE_EQ(tally.score().value, 0.75);
  EXPECT_NEAR(tally.score().lower, 0.6570, 1e-4);
  EXPECT_NEAR(tally.score().upper, 0.8245, 1e-4);
  EXPECT_NEAR(tally.elo().value, 190.85, 0.01);
  const Tally sweep{10, 0, 0};
  EXPECT_NEAR(sweep.score().lower, 0.7225, 1e-4);
  EXPECT_TRUE(std::isinf(sweep.elo().value) && std::isfinite(sweep.elo().lower));
}

TEST(Match, AlternatesSidesUnlessOneIsFixed) {
  // Filling the columns from the left, x completes the bottom row.
  EXPECT_EQ(play_match(leftmost, leftmost, lasting(5)), (Tally{3, 0, 2}));
  MatchOptions second = lasting(5);
  second.side = Player::o;
  EXPECT_EQ(play_match(leftmost, leftmost, second), (Tally{0, 0, 5}));
  MatchOptions unwinnable = lasting(2);
  unwinnable.rules = Rules(4, 4, 5);
  EXPECT_EQ(play_match(leftmost, leftmost, unwinnable), (Tally{0, 2, 0}));
}

TEST(Match, CountsNoMoveOrAnIllegalOneAsALoss) {
  const Contestant silent = [](const Game&, Random&) { return std::nullopt; };
  const Contestant off_board = [](const Game&, Random&) { return 7; };
  EXPECT_EQ(play_match(silent, leftmost, lasting(2)), (Tally{0, 0, 2}));
  for (const MatchGame& game : games_of(leftmost, off_board, lasting(2))) {
    EXPECT_TRUE(game.forfeited);
    EXPECT_EQ(game.outcome, Outcome::win);
  }
}

TEST(Match, PlaysEachRandomOpeningFromBothSides) {
  MatchOptions options = lasting(4);
  options.random_discs = 8;
  const std::vector<MatchGame> games = games_of(leftmost, leftmost, options);
  EXPECT_EQ(games[0].game.moves(), games[1].game.moves());
  EXPECT_EQ(games[0].outcome, -games[1].outcome);
  EXPECT_NE(games[0].game.board_at(8), games[2].game.board_at(8));
}

TEST(Match, EndsWhenAskedTo) {
  const auto first_three = [](const MatchGame& game) { return game.index < 2; };
  EXPECT_EQ(play_match(leftmost, leftmost, lasting(100), first_three).games(), 3);
}

TEST(SlowLadder, EachLowerLevelBeatsTheOneBelowButNotAlways) {
  Solver solver(small_solver());
  for (std::size_t rung = 1; kLevels[rung] <= Level::expert; ++rung) {
    const Tally tally =
        play_match(contestant(kLevels[rung], solver), contestant(kLevels[rung - 1], solver), lasting(150));
    EXPECT_GE(tally.score().value, 0.65) << to_string(kLevels[rung]);
    EXPECT_LE(tally.score().value, 0.90) << to_string(kLevels[rung]);
  }
}

}  // namespace
}  // namespace connect4::testing
