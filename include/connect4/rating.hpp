#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "connect4/match.hpp"

namespace connect4 {

/// A level's fixed place on the scale of ratings.
int elo_of(Level level);

struct RatedGame {
  Level opponent = Level::medium;
  MatchGame played;
};

struct Rating {
  /// Infinite if every game was won or lost. One end of the interval is finite even then.
  Measured elo;
  /// In the order of kLevels.
  std::array<Tally, kLevels.size()> by_level;
  std::vector<RatedGame> games;

  /// "Elo 1234 (95%: 1180 to 1290), above easy (1000) and below medium (1241)."
  std::string summary() const;
};

/// The rating that makes these results likeliest, with its score interval, as Wilson's is for one opponent.
Measured fit_elo(const std::array<Tally, kLevels.size()>& by_level);

struct RatingOptions {
  static constexpr int kMostGames = 100'000;
  /// The scale was measured from openings of this many random discs.
  static constexpr int kRandomDiscs = 4;

  int games = 200;
  std::uint64_t seed = 1;
};

/// Rates an agent on the standard board. It plays each opening from both sides, and then meets the next level
/// up or down as it won or lost, so that most games are against its equals. The solver must outlive it.
class Rater {
 public:
  Rater(Solver& solver, const RatingOptions& options);

  /// Plays on until the agent is to move in the game returned. Null after the last game, or if it is stopped.
  const Game* question(const Limits& limits = {});
  /// The agent's move. None, or an illegal one, forfeits the game.
  void answer(std::optional<Action> move);
  /// From the games finished so far.
  Rating rating() const;
  int games_played() const { return static_cast<int>(rating_.games.size()); }

 private:
  void begin_game();
  void end_game();

  Solver& solver_;
  int games_;
  Random random_;
  Game opening_;
  RatedGame current_;
  Rating rating_;
};

}  // namespace connect4
