#include "assessment.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <utility>

#include "bots/estimate.hpp"
#include "threats.hpp"

namespace connect4::coach {
namespace {

constexpr std::uint64_t kEstimateNodes = 200'000;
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

// `bounds` may rule out a win or a loss, and the guess must not say otherwise.
Value guessed_value(const Board& board, int guess, const std::optional<Score>& bounds) {
  if (bounds && bounds->upper() <= 0) guess = std::min(guess, 0);
  if (bounds && bounds->lower() >= 0) guess = std::max(guess, 0);
  Value value;
  value.player = board.to_move();
  value.estimated = true;
  value.advantage = (kSlowestWinAdvantage - 1) * guess / (std::abs(guess) + kClearLead);
  value.outcome = outcome_of(guess / kClearLead);
  return with_words(value);
}

// The value of a move that the solver left without an exact score.
Value unsolved_value(const Board& board, Action move, const std::optional<Score>& bounds,
                     const Estimate& guess, int depth_seen) {
  if (guess.proved) {
    std::optional<int> score;
    if (guess.plies && *guess.plies <= depth_seen) {
      score = score_of_ending(board, *guess.proved, *guess.plies);
    }
    return proved_value(board, *guess.proved, score);
  }
  if (const std::optional<Outcome> outcome = bounds ? bounds->outcome() : std::nullopt) {
    return proved_value(board, *outcome, {});
  }
  if (board.after(move).is_draw()) return proved_value(board, Outcome::draw, 0);
  // A forcing line is a proof, and may reach past the search's horizon.
  if (find_forcing_line(board, move)) return proved_value(board, Outcome::win, {});
  if (find_forcing_line(board.after(move))) return proved_value(board, Outcome::loss, {});
  return guessed_value(board, guess.value, bounds);
}

void rank_moves(Assessment& position, const Estimates& estimates) {
  const std::vector<Action> legal = position.board.legal_moves();
  // The advantage is coarse; the score or the search's own figure settles its ties.
  const auto rank = [&](Action move) {
    const Value& value = position.of(move);
    if (value.score) return std::pair(value.advantage, *value.score);
    return std::pair(value.advantage, estimates.columns[move].value_or(Estimate()).value);
  };
  const Action top =
      *std::max_element(legal.begin(), legal.end(), [&](Action a, Action b) { return rank(a) < rank(b); });
  for (const Action action : legal) {
    if (rank(action) == rank(top)) position.best.push_back(action);
  }
}

// The value of the best move, without any claim that a move which is not fully solved could still overturn.
Value value_of_position(const Assessment& position, int depth_seen) {
  const Board& board = position.board;
  const Value& top = position.of(position.best.front());
  const bool settled = std::all_of(position.columns.begin(), position.columns.end(), [&](const auto& move) {
    return !move || move->score || (!move->estimated && move->outcome < top.outcome);
  });
  if (settled || top.estimated) return top;
  if (top.outcome == Outcome::draw) return guessed_value(board, 0, {});
  const bool no_quicker_win =
      top.outcome == Outcome::win && top.score && Score(board, *top.score).plies() <= depth_seen;
  return no_quicker_win ? top : proved_value(board, top.outcome, {});
}

}  // namespace

const Value& Assessment::of(Action move) const { return columns[move].value(); }

bool Assessment::is_best(Action move) const {
  return std::find(best.begin(), best.end(), move) != best.end();
}

std::vector<Action> Assessment::keeps() const {
  std::vector<Action> sound = board.legal_moves();
  std::erase_if(sound, [&](Action move) { return of(move).outcome < value.outcome; });
  return sound;
}

bool Assessment::is_exact() const {
  return std::all_of(columns.begin(), columns.end(), [](const auto& move) { return !move || move->score; });
}

std::optional<Assessment> assess(Oracle& oracle, const Board& board,
                                 const std::function<void(Action move, const Value&)>& on_value) {
  require_moves_left(board);
  if (oracle.budget().stopped()) return std::nullopt;
  Assessment position{board, ColumnValues(board.rules()), {}, {}};
  const auto deliver = [&](Action action, const Value& value) {
    position.columns[action] = value;
    if (on_value) on_value(action, value);
  };

  Query query;
  query.all_columns = true;
  query.on_column = [&](Action move, const Score& score) {
    if (score.is_exact()) deliver(move, proved_value(board, outcome_of(score.lower()), score.lower()));
  };
  const std::optional<Answer> answer = oracle.analyse(board, query);

  Estimates estimates;
  for (const Action move : board.moves_from_centre()) {
    if (position.columns[move]) continue;
    if (estimates.columns.empty() && !oracle.budget().stopped()) {
      Limits limits = oracle.budget().unbudgeted();
      limits.nodes = kEstimateNodes;
      estimates = estimate(board, limits);
    }
    if (oracle.budget().stopped()) return std::nullopt;
    const std::optional<Score> bounds = answer ? answer->columns[move] : std::nullopt;
    deliver(move, unsolved_value(board, move, bounds, estimates.columns[move].value_or(Estimate()),
                                 estimates.depth));
  }
  rank_moves(position, estimates);
  position.value = value_of_position(position, estimates.depth);
  return position;
}

}  // namespace connect4::coach
