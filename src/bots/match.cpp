#include "connect4/match.hpp"

#include <cmath>
#include <limits>

namespace connect4 {
namespace {

double elo_of(double score) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (score <= 0 || score >= 1) return score <= 0 ? -kInfinity : kInfinity;
  return 400 * std::log10(score / (1 - score));
}

/// True if the game goes on and the side to move cannot end it with a win.
bool is_quiet(const Board& board) { return !board.is_over() && !board.can_win_at_once(); }

Game random_opening(const MatchOptions& options, Random& random) {
  Game game(options.rules);
  while (game.board().ply() < options.random_discs) {
    std::vector<int> quiet;
    for (const int column : game.board().legal_moves()) {
      if (is_quiet(game.board().after(column))) quiet.push_back(column);
    }
    if (quiet.empty()) break;
    game.play(random.pick(quiet));
  }
  return game;
}

void play_out(MatchGame& record, const Contestant& a, const Contestant& b, Random random) {
  Game& game = record.game;
  while (!game.board().is_over()) {
    const bool a_moves = game.board().to_move() == record.side;
    const std::optional<int> column = (a_moves ? a : b)(game, random);
    record.forfeited = !column || !game.board().can_drop(*column);
    if (!column || record.forfeited) {
      record.outcome = a_moves ? Outcome::loss : Outcome::win;
      return;
    }
    game.play(*column);
    if (game.board().winner()) record.outcome = a_moves ? Outcome::win : Outcome::loss;
  }
}

}  // namespace

void Tally::add(Outcome outcome) {
  ++(outcome == Outcome::win ? wins : outcome == Outcome::draw ? draws : losses);
}

Measured Tally::score() const {
  if (games() == 0) return {0.5, 0, 1};
  constexpr double kZ = 1.959964;
  const double count = games();
  const double share = (wins + (draws / 2.0)) / count;
  const double pull = kZ * kZ / count;
  const double centre = (share + (pull / 2)) / (1 + pull);
  const double radius = std::sqrt((pull * share * (1 - share)) + (pull * pull / 4)) / (1 + pull);
  return {share, losses == games() ? 0 : centre - radius, wins == games() ? 1 : centre + radius};
}

Measured Tally::elo() const {
  const Measured share = score();
  return {elo_of(share.value), elo_of(share.lower), elo_of(share.upper)};
}

Contestant contestant(Level level, Solver& solver) {
  return [level, &solver](const Game& game, Random& random) {
    return choose_move(game.board(), level, solver, random).column;
  };
}

Tally play_match(const Contestant& a, const Contestant& b, const MatchOptions& options,
                 const std::function<bool(const MatchGame&)>& on_game) {
  Random random(options.seed);
  Tally tally;
  Game opening;
  for (int index = 0; index < options.games; ++index) {
    const Player turn = index % 2 == 0 ? Player::x : Player::o;
    if (turn == Player::x) opening = random_opening(options, random);
    MatchGame record{.index = index, .game = opening, .side = options.side.value_or(turn)};
    play_out(record, a, b, Random(random.next()));
    tally.add(record.outcome);
    if (on_game && !on_game(record)) break;
  }
  return tally;
}

}  // namespace connect4
