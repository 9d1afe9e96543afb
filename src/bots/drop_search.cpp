#include "drop_search.hpp"

#include <algorithm>

namespace connect4::bots {

DropSearch::DropSearch(const Board& board, solver::Budget& budget, Size size, const BlindSpots& blind)
    : Search(board),
      board_(board, blind),
      budget_(budget),
      nodes_left_(size.nodes),
      table_(size.table_entries()) {
  for (int square = 0; square < SearchBoard::kSquares; ++square) {
    history_[0][square] = history_[1][square] = board_.lines_through(square);
  }
}

std::optional<int> DropSearch::value(Action move, int depth, int alpha, int beta) {
  if (nodes_left_ > 0 && budget_.tick()) {
    --nodes_left_;
  } else if (depth > kFreeDepth) {
    return std::nullopt;
  }
  const int column = move.column;
  if ((board_.options().winning >> column & 1) != 0) return win_in(1);
  gave_up_ = false;
  board_.play(column);
  const int result = -negamax(depth - 1, -beta, -alpha);
  board_.undo(column);
  return gave_up_ ? std::nullopt : std::optional(result);
}

// Wins in one disc and losses in two are read off the threats, so the last two steps of depth cost no nodes.
int DropSearch::negamax(int depth, int alpha, int beta) {
  const int empty = board_.empty_cells();
  if (empty == 0) return 0;
  if (depth == 0) return board_.evaluate();
  const SearchBoard::Options options = board_.options();
  if (options.winning != 0) return win_in(1);
  if (empty == 1) return 0;
  if (depth == 1) return board_.evaluate();

  const bool forced = options.blocking != 0;
  const Columns moves = (forced ? options.blocking : options.open) & ~options.poisoned;
  if (moves == 0 || (options.blocking & (options.blocking - 1)) != 0) return -win_in(2);
  if (empty == 2) return 0;
  if (depth == 2) return board_.evaluate();

  if (alpha >= win_in(3)) return win_in(3);
  if (beta <= -win_in(4)) return -win_in(4);
  depth = std::min(depth, empty);
  return best_of(moves, depth, forced ? depth : depth - 1, alpha, beta);
}

int DropSearch::best_of(Columns moves, int depth, int child_depth, int alpha, int beta) {
  Entry& entry = table_[static_cast<std::size_t>(board_.hash() & (table_.size() - 1))];
  const bool known = entry.hash == board_.hash();
  if (known && entry.settles(depth, alpha, beta)) return entry.value;

  MoveList list;
  const int count = order(moves, known ? entry.move : -1, list);
  int best = -kWin;
  int best_column = 0;
  for (int index = 0; index < count && best < beta; ++index) {
    if (nodes_left_ == 0 || !budget_.tick()) {
      gave_up_ = true;
      return 0;
    }
    --nodes_left_;
    const auto column = static_cast<int>(list[index] % SearchBoard::kSide);
    const int floor = std::max(alpha, best);
    board_.play(column);
    // A later move is expected to be worse, which a window of no width shows most cheaply.
    const bool scout = index > 0 && child_depth > 2 && floor + 1 < beta;
    int value = -negamax(child_depth, scout ? -floor - 1 : -beta, -floor);
    if (scout && !gave_up_ && value > floor && value < beta) value = -negamax(child_depth, -beta, -floor);
    board_.undo(column);
    if (gave_up_) return 0;
    if (value > best) {
      best = value;
      best_column = column;
    }
  }

  if (best >= beta) {
    auto& history = history_[board_.mover()];
    for (int index = 0; list[index] % SearchBoard::kSide != best_column; ++index) {
      std::int64_t& failed = history[board_.landing(static_cast<int>(list[index] % SearchBoard::kSide))];
      failed -= failed / 8;
    }
    history[board_.landing(best_column)] += depth - 2;
  }
  entry = Entry::of(board_.hash(), best, depth, best_column, alpha, beta);
  return best;
}

int DropSearch::order(Columns moves, int first, MoveList& list) const {
  int count = 0;
  for (int column = 0; column < board_.width(); ++column) {
    if ((moves >> column & 1) == 0) continue;
    const std::int64_t priority =
        column == first ? std::int64_t{1} << 56 : history_[board_.mover()][board_.landing(column)];
    const std::int64_t move = (priority * SearchBoard::kSide) + column;
    int place = count++;
    for (; place > 0 && list[place - 1] < move; --place) list[place] = list[place - 1];
    list[place] = move;
  }
  return count;
}

}  // namespace connect4::bots
