#include "connect4/rating.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "bots/confidence.hpp"
#include "bots/random_opening.hpp"
#include "parallel.hpp"
#include "phrases.hpp"

namespace connect4 {
namespace {

using namespace train;
using bots::kZ95;

// `easy` is 1000 by definition, and the gaps are those of `ladder --random-discs 4`. Users keep their
// ratings, so the scale must not move: a test fails if a level plays otherwise than when it was measured.
constexpr std::array<int, kLevels.size()> kElos{772, 1000, 1241, 1499, 1752, 1911, 2068};

constexpr double kFarthest = 10'000;

/// How many standard deviations the points scored lie above those expected of `elo`. It falls as `elo` rises.
double surprise(const std::array<Tally, kLevels.size()>& by_level, double elo) {
  double excess = 0;
  double variance = 0;
  for (std::size_t level = 0; level < by_level.size(); ++level) {
    const Tally& tally = by_level[level];
    const double odds = std::pow(10, (elo - kElos[level]) / 400);
    const double points = tally.wins + (tally.draws / 2.0);
    excess += (points - ((tally.games() - points) * odds)) / (1 + odds);
    variance += tally.games() * odds / ((1 + odds) * (1 + odds));
  }
  return excess / std::sqrt(variance);
}

double elo_with_surprise(const std::array<Tally, kLevels.size()>& by_level, double wanted) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  double low = -kFarthest;
  double high = kFarthest;
  if (surprise(by_level, low) < wanted) return -kInfinity;
  if (surprise(by_level, high) > wanted) return kInfinity;
  while (high - low > 0.001) {
    const double middle = (low + high) / 2;
    (surprise(by_level, middle) > wanted ? low : high) = middle;
  }
  return low;
}

Message place_of(double elo) {
  const auto above =
      static_cast<std::size_t>(std::upper_bound(kElos.begin(), kElos.end(), elo) - kElos.begin());
  const auto beside = [](const auto& phrase, std::size_t level) {
    return phrase(std::string(to_string(kLevels.at(level))), kElos.at(level));
  };
  if (above == 0) return beside(kBelow, above);
  if (above == kElos.size()) return beside(kAbove, above - 1);
  return kBoth(beside(kAbove, above - 1), beside(kBelow, above));
}

}  // namespace

int elo_of(Level level) { return kElos.at(static_cast<std::size_t>(level)); }

Measured fit_elo(const std::array<Tally, kLevels.size()>& by_level) {
  return {elo_with_surprise(by_level, 0), elo_with_surprise(by_level, kZ95),
          elo_with_surprise(by_level, -kZ95)};
}

std::string Rating::summary() const {
  if (std::isinf(elo.lower)) return render(kEloAtMost(std::llround(elo.upper)));
  if (std::isinf(elo.upper)) return render(kEloAtLeast(std::llround(elo.lower)));
  return render(
      kElo(std::llround(elo.value), std::llround(elo.lower), std::llround(elo.upper), place_of(elo.value)));
}

Rater::Rater(Solver& solver, const RatingOptions& options)
    : solver_(solver), games_(options.games), random_(options.seed) {
  begin_game();
}

const Game* Rater::question(const Limits& limits) {
  while (games_played() < games_) {
    Game& game = current_.played.game;
    if (game.is_over()) {
      end_game();
      begin_game();
    } else if (game.board().to_move() == current_.played.side) {
      return &game;
    } else {
      const Choice choice = choose_move(game.board(), current_.opponent, solver_, random_, stop_only(limits));
      if (is_stopped(limits)) break;
      game.play(choice.move);
    }
  }
  return nullptr;
}

void Rater::answer(std::optional<Action> move) {
  MatchGame& played = current_.played;
  played.forfeited = !move || !played.game.board().can_play(*move);
  if (played.forfeited) {
    played.game.end({opponent(played.side), Cause::forfeit});
  } else {
    played.game.play(*move);
  }
}

Rating Rater::rating() const {
  Rating rating = rating_;
  rating.elo = fit_elo(rating.by_level);
  return rating;
}

void Rater::begin_game() {
  const bool is_first = games_played() % 2 == 0;
  if (is_first) opening_ = bots::random_opening(Rules(), RatingOptions::kRandomDiscs, random_);
  current_.played = {.index = games_played(), .game = opening_, .side = is_first ? Player::x : Player::o};
}

void Rater::end_game() {
  MatchGame& played = current_.played;
  played.outcome = played.game.result().value().outcome_for(played.side);
  const int level = static_cast<int>(current_.opponent);
  rating_.by_level.at(level).add(played.outcome);
  rating_.games.push_back(current_);
  if (played.side == Player::x) return;
  const Outcome before = rating_.games.at(played.index - 1).played.outcome;
  const int step = std::clamp(static_cast<int>(played.outcome) + static_cast<int>(before), -1, 1);
  current_.opponent = kLevels.at(std::clamp(level + step, 0, static_cast<int>(Level::perfect)));
}

}  // namespace connect4
