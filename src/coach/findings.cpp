#include "findings.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <tuple>
#include <utility>

#include "bots/estimate.hpp"
#include "threats.hpp"

namespace connect4::coach {
namespace {

// On the scale of Estimate::value: a threat that is likely to decide the game.
constexpr int kClearLead = 150;
constexpr int kSlowestWinAdvantage = 51;
constexpr int kFastestWinAdvantage = 100;

int sign(Outcome outcome) { return static_cast<int>(outcome); }

Value with_words(Value value) {
  value.label = word_for(value);
  if (value.winner_moves) value.label.append(" ").append(std::to_string(*value.winner_moves));
  value.text = render(message_of(value));
  return value;
}

// `score` is empty where the outcome is proved but the length of the game is not.
Value proved_value(const Board& board, Outcome outcome, std::optional<int> score) {
  Value value;
  value.player = board.to_move();
  value.outcome = outcome;

  if (outcome == Outcome::draw) {
    value.score = 0;
    return with_words(value);
  }
  value.advantage = sign(outcome) * kSlowestWinAdvantage;
  value.score = score;
  if (score) value.winner_moves = Score(board, *score).winner_moves();
  if (const std::optional<int> moves = value.winner_moves) {
    const int longest_game = (board.rules().cells() + 1) / 2;
    const int span = kFastestWinAdvantage - kSlowestWinAdvantage;
    value.advantage =
        sign(outcome) * (kFastestWinAdvantage - (span * std::min(*moves - 1, longest_game) / longest_game));
  }
  return with_words(value);
}

Value guessed_value(const Board& board, int guess) {
  Value value;
  value.player = board.to_move();
  value.estimated = true;
  value.advantage = (kSlowestWinAdvantage - 1) * guess / (std::abs(guess) + kClearLead);
  value.outcome = outcome_of(guess / kClearLead);
  return with_words(value);
}

}  // namespace

void Findings::Bounds::narrow(int least, int most) {
  lower = std::clamp(least, lower, upper);
  upper = std::clamp(most, lower, upper);
}

int Findings::Bounds::likely() const {
  return (upper <= 0 && guess > 0) || (lower >= 0 && guess < 0) ? 0 : guess;
}

Findings::Findings(const Board& board) : board_(board), legal_(board.legal_moves()), moves_(board.rules()) {
  require_moves_left(board);
  position_ = {worst_score(board), best_score(board)};
  for (const Action move : legal_) {
    const Board next = board.after(move);
    moves_[move] = next.is_over() ? Bounds{final_score(next), final_score(next)}
                                  : Bounds{score_of_move(board.rules(), best_score(next)),
                                           score_of_move(board.rules(), worst_score(next))};
  }
  settle();
}

void Findings::prove(Oracle& oracle, const OnValue& on_exact) {
  if (is_exact()) return;
  Query query;
  query.all_columns = true;
  query.on_column = [&](Action move, const Score& score) {
    if (on_exact && score.is_exact()) on_exact(move, value_of({score.lower(), score.upper()}));
  };
  if (const std::optional<Answer> answer = oracle.analyse(board_, query)) {
    position_.narrow(answer->score.lower(), answer->score.upper());
    for (const Action move : legal_) {
      if (const std::optional<Score>& score = answer->columns[move])
        of(move).narrow(score->lower(), score->upper());
    }
  }
  settle();
}

void Findings::prove_outcome(Oracle& oracle) {
  std::vector<Action> moves = board_.moves_from_centre();
  std::stable_sort(moves.begin(), moves.end(), [&](Action a, Action b) { return of(a).guess > of(b).guess; });
  for (const int target : {1, 0}) {
    for (const Action move : moves) {
      Bounds& bounds = of(move);
      if (position_.lower >= target || bounds.upper < target) continue;
      const std::optional<bool> reaches = oracle.reaches(board_, move, target);
      if (!reaches) return;
      *reaches ? bounds.narrow(target, bounds.upper) : bounds.narrow(bounds.lower, target - 1);
      settle();
    }
  }
}

void Findings::estimate(const Limits& limits) {
  if (is_exact() || std::exchange(has_guesses_, true)) return;
  const Estimates estimates = connect4::estimate(board_, limits);
  std::optional<int> quickest_win;
  std::vector<Action> slower;
  for (const Action move : legal_) {
    Bounds& bounds = of(move);
    const Estimate seen = estimates.columns[move].value_or(Estimate());
    bounds.guess = seen.value;
    const bool in_sight = seen.plies && *seen.plies <= estimates.depth;
    if (seen.proved == Outcome::draw) {
      bounds.narrow(0, 0);
    } else if (seen.proved && in_sight) {
      const int score = score_of_ending(board_, *seen.proved, *seen.plies);
      bounds.narrow(score, score);
      if (score > 0) quickest_win = std::max(score, quickest_win.value_or(0));
    } else if (seen.proved || !bounds.has_outcome()) {
      // A forcing line is a proof, and may reach past the search's horizon.
      if (seen.proved ? seen.proved == Outcome::win : find_forcing_line(board_, move).has_value()) {
        bounds.narrow(1, bounds.upper);
      } else if (seen.proved || find_forcing_line(board_.after(move))) {
        bounds.narrow(bounds.lower, -1);
      }
    }
    if (!in_sight) slower.push_back(move);
  }
  for (const Action move : slower) {
    if (quickest_win) of(move).narrow(of(move).lower, *quickest_win - 1);
  }
  settle();
}

std::optional<Assessment> Findings::assess(Oracle& oracle, const OnValue& on_exact) {
  Budget& budget = oracle.budget();
  Limits limits = budget.unbudgeted();
  limits.nodes = kEstimateNodes;
  if (!budget.stopped()) prove(oracle, on_exact);
  if (!budget.stopped()) estimate(limits);
  return budget.stopped() ? std::nullopt : std::optional(assessment());
}

void Findings::join(Action move, Findings& next) {
  const Rules& rules = board_.rules();
  Bounds& played = of(move);
  next.position_.narrow(score_of_reply(rules, played.upper), score_of_reply(rules, played.lower));
  next.settle();
  played.narrow(score_of_move(rules, next.position_.upper), score_of_move(rules, next.position_.lower));
  // The later position's search has seen further.
  if (!played.has_outcome()) played.guess = -next.position_.likely();
  settle();
}

void Findings::settle() {
  int lower = of(legal_.front()).lower;
  int upper = lower;
  for (const Action move : legal_) {
    lower = std::max(lower, of(move).lower);
    upper = std::max(upper, of(move).upper);
  }
  position_.narrow(lower, upper);

  std::vector<Action> candidates;
  std::optional<int> guess;
  for (const Action move : legal_) {
    Bounds& bounds = of(move);
    bounds.narrow(bounds.lower, position_.upper);
    if (bounds.upper >= position_.lower) candidates.push_back(move);
    if (bounds.upper >= 0) guess = std::max(bounds.likely(), guess.value_or(bounds.likely()));
  }
  if (candidates.size() == 1) of(candidates.front()).narrow(position_.lower, position_.upper);
  position_.guess = guess.value_or(0);
}

bool Findings::is_exact() const {
  return std::all_of(legal_.begin(), legal_.end(), [&](Action move) { return of(move).is_exact(); });
}

bool Findings::knows_best_moves() const {
  return std::all_of(legal_.begin(), legal_.end(),
                     [&](Action move) { return of(move).is_exact() || of(move).upper < position_.lower; });
}

Value Findings::value_of(const Bounds& bounds) const {
  if (!bounds.has_outcome()) return guessed_value(board_, bounds.likely());
  return proved_value(board_, outcome_of(bounds.lower),
                      bounds.is_exact() ? std::optional(bounds.lower) : std::nullopt);
}

Assessment Findings::assessment() const {
  Assessment position{board_, ColumnValues(board_.rules()), {}, value_of(position_)};
  for (const Action move : legal_) position.columns[move] = value_of(of(move));
  // The advantage is coarse; the score or the search's own figure settles its ties.
  const auto rank = [&](Action move) {
    const Value& value = position.of(move);
    const bool may_be_best = of(move).upper >= position_.lower;
    return std::tuple(may_be_best, value.advantage, value.score.value_or(of(move).likely()));
  };
  const Action top =
      *std::max_element(legal_.begin(), legal_.end(), [&](Action a, Action b) { return rank(a) < rank(b); });
  for (const Action move : legal_) {
    if (rank(move) == rank(top)) position.best.push_back(move);
  }
  return position;
}

}  // namespace connect4::coach
