#include "request.hpp"

#include <algorithm>

namespace connect4::solver {

Window Request::open(const Board& board) const {
  Window window(board);
  if (book_ == nullptr) return window;
  if (const std::optional<int> score = book_->find(board)) {
    window.settle(*score);
  } else if (const std::optional<int> least = book_->lower_bound(board)) {
    window.narrow(*least, *least);
  }
  return window;
}

void Request::ask(const Board& board, int target, Window& window) {
  budget_.set_bounds(window.lower(), window.upper());
  const std::uint64_t before = nodes();
  const std::optional<int> bound = pool_.test(engine_, board, target, budget_);
  if (bound) window.narrow(target, *bound, nodes() - before);
  cut_short_ = !bound;
}

Window Request::solve(const Board& board, Precision precision) {
  Window window = open(board);
  while (!window.settled(precision) && !cut_short_) ask(board, window.next_target(precision), window);
  return window;
}

std::optional<bool> Request::reaches(const Board& board, int target) {
  Window window = open(board);
  while (window.lower() < target && target <= window.upper()) {
    if (cut_short_) return std::nullopt;
    ask(board, board.rules().has_pops() ? window.next_target(Precision::exact) : target, window);
  }
  return window.lower() >= target;
}

void Request::score_columns(const Board& board, const Query& query, Answer& answer) {
  const Rules& rules = board.rules();
  const int last_column = rules.width() - 1;
  const bool symmetric = !rules.has_pops() && board == board.mirrored();
  int lower = answer.score.lower();
  int upper = lower;
  answer.columns = ByMove<Score>(rules);
  for (const Action move : board.moves_from_centre()) {
    std::optional<Score>& score = answer.columns[move];
    const Board next = board.after(move);
    if (next.is_over()) {
      score = Score(board, final_score(next));
    } else if (symmetric && answer.columns[last_column - move.column]) {
      score = answer.columns[last_column - move.column];
    } else {
      const Window reply = solve(next, query.precision);
      score = Score(board, score_of_move(rules, reply.upper()), score_of_move(rules, reply.lower()));
    }
    lower = std::max(lower, score->lower());
    upper = std::max(upper, score->upper());
    if (query.on_column && !cut_short_) query.on_column(move, *score);
  }
  answer.score = Score(board, lower, std::min(upper, answer.score.upper()));

  for (const Action move : board.legal_moves()) {
    const int least = answer.columns[move].value().lower();
    const int most = answer.score.upper();
    if (query.precision == Precision::exact ? least >= most : outcome_of(least) >= outcome_of(most)) {
      answer.best.push_back(move);
    }
  }
}

std::optional<Action> Request::move_reaching(const Board& board, int score) {
  for (const Action move : board.moves_from_centre()) {
    const Board next = board.after(move);
    const std::optional<bool> refuted =
        next.is_over() ? final_score(next) < score : reaches(next, refuting_score(board.rules(), score));
    if (!refuted) break;
    if (!*refuted) return move;
  }
  return std::nullopt;
}

Answer Request::analyse(const Board& board, const Query& query) {
  const Window window = query.all_columns ? open(board) : solve(board, query.precision);
  Answer answer{.score = Score(board, window.lower(), window.upper()), .columns = {}, .best = {}, .line = {}};
  if (query.all_columns) score_columns(board, query, answer);
  if (query.best_line) {
    // Perfect play needs the exact score, whatever precision was asked for.
    int score = answer.score.is_exact() ? answer.score.lower() : solve(board, Precision::exact).lower();
    for (Board played = board; !played.is_over() && !cut_short_;
         score = score_of_reply(board.rules(), score)) {
      if (score == 0 && board.rules().has_pops()) break;
      const std::optional<Action> move = move_reaching(played, score);
      if (!move) break;
      answer.line.push_back(*move);
      played.play(*move);
    }
  }
  answer.nodes = nodes();
  answer.complete = !cut_short_;
  return answer;
}

}  // namespace connect4::solver
