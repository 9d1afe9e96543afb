#include "connect4/match.hpp"

#include <cmath>
#include <limits>

#include "confidence.hpp"
#include "random_opening.hpp"

namespace connect4 {
namespace {

double elo_of(double score) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (score <= 0 || score >= 1) return score <= 0 ? -kInfinity : kInfinity;
  return 400 * std::log10(score / (1 - score));
}

void play_opening(MatchGame& record, const MatchOptions& options, Random& random) {
  Opening opening{options.opening};
  opening.check(record.game);
  while (opening.is_pending()) {
    const Board board = record.game.board();
    const Action move =
        options.opening_players.at(opening.actor(board) == record.side ? 0 : 1)(board, opening, random);
    opening.apply(record.game, move);
  }
  if (opening.has_swapped()) record.side = opponent(record.side);
}

Result play_out(Game& game, Player side_of_a, const Contestant& a, const Contestant& b, Random random) {
  while (!game.is_over()) {
    const Player mover = game.board().to_move();
    const std::optional<Action> move = (mover == side_of_a ? a : b)(game, random);
    if (!move || !game.board().can_play(*move)) return {opponent(mover), Cause::forfeit};
    game.play(*move);
  }
  return game.result().value();
}

}  // namespace

void Tally::add(Outcome outcome) {
  ++(outcome == Outcome::win ? wins : outcome == Outcome::draw ? draws : losses);
}

Measured Tally::score(std::optional<int> different_games) const {
  if (games() == 0) return {0.5, 0, 1};
  // Players who use chance repeat a few games, and those are still evidence.
  const double count = different_games && 2 * *different_games < games() ? *different_games : games();
  const double share = (wins + (draws / 2.0)) / games();
  const double pull = bots::kZ95 * bots::kZ95 / count;
  const double centre = (share + (pull / 2)) / (1 + pull);
  const double radius = std::sqrt((pull * share * (1 - share)) + (pull * pull / 4)) / (1 + pull);
  return {share, losses == games() ? 0 : centre - radius, wins == games() ? 1 : centre + radius};
}

Measured Tally::elo(std::optional<int> different_games) const {
  const Measured share = score(different_games);
  return {elo_of(share.value), elo_of(share.lower), elo_of(share.upper)};
}

Contestant contestant(Level level, Solver& solver) {
  return [level, &solver](const Game& game, Random& random) {
    return choose_move(game.board(), level, solver, random).move;
  };
}

Tally play_match(const Contestant& a, const Contestant& b, const MatchOptions& options,
                 const std::function<bool(const MatchGame&)>& on_game) {
  Random random(options.seed);
  Tally tally;
  Game opening;
  for (int index = 0; index < options.games; ++index) {
    const Player turn = index % 2 == 0 ? Player::x : Player::o;
    if (turn == Player::x) opening = bots::random_opening(options.rules, options.random_discs, random);
    MatchGame record{.index = index, .game = opening, .side = options.side.value_or(turn)};
    Random own(random.next());
    play_opening(record, options, own);
    const Result result = play_out(record.game, record.side, a, b, own);
    record.outcome = result.outcome_for(record.side);
    record.forfeited = result.cause == Cause::forfeit;
    tally.add(record.outcome);
    if (on_game && !on_game(record)) break;
  }
  return tally;
}

}  // namespace connect4
