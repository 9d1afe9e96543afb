#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "connect4/bots.hpp"
#include "connect4/game.hpp"

namespace connect4 {

/// A measured figure and its 95% confidence interval.
struct Measured {
  double value = 0;
  double lower = 0;
  double upper = 0;

  /// Half the width of the interval.
  double error() const { return (upper - lower) / 2; }
};

/// Results from one side's point of view.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  void add(Outcome outcome);
  int games() const { return wins + draws + losses; }
  /// The share of the points, from 0 to 1, a draw being half a win. The interval is Wilson's, which stays
  /// sound when one side wins every game, and errs on the wide side when there are draws. If only
  /// `different_games` of the games differ, and that is under half, the interval rests on those alone.
  Measured score(std::optional<int> different_games = {}) const;
  /// The Elo difference that the score implies. It is infinite at a score of 0 or 1.
  Measured elo(std::optional<int> different_games = {}) const;

  friend bool operator==(const Tally&, const Tally&) = default;
};

/// Gives its move in an unfinished game, or nothing to forfeit that game. An illegal move forfeits it too.
using Contestant = std::function<std::optional<Action>(const Game&, Random&)>;

/// A level as a contestant. The solver must outlive it.
Contestant contestant(Level level, Solver& solver);

/// Gives a disc of a pending opening, or the choice of a side.
using OpeningPlayer = std::function<Action(const Board&, const Opening&, Random&)>;

struct MatchOptions {
  Rules rules;
  int games = 100;
  std::uint64_t seed = 0;
  /// Each pair of games starts from this many random discs, so that players without chance meet different
  /// positions. Fewer are played where every further one would end the game or give away a win.
  int random_discs = 0;
  /// The side that `a` plays in every game, instead of alternating.
  std::optional<Player> side;
  /// With one, `side` and the alternation say who begins, and there must be no random discs.
  OpeningRule opening = OpeningRule::free;
  /// Who plays the opening for `a`, and for `b`.
  std::array<OpeningPlayer, 2> opening_players = {};
};

struct MatchGame {
  /// Counts from 0.
  int index = 0;
  Game game;
  /// The side that `a` played, and its result.
  Player side = Player::x;
  Outcome outcome = Outcome::draw;
  /// The loser did not move.
  bool forfeited = false;
};

/// Plays `a` against `b`, with `a` as x in the first game and sides alternating, and returns `a`'s results.
/// A game depends only on the seed and its index. `on_game` ends the match early by returning false.
Tally play_match(const Contestant& a, const Contestant& b, const MatchOptions& options,
                 const std::function<bool(const MatchGame&)>& on_game = {});

}  // namespace connect4
