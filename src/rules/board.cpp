#include "connect4/board.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <tuple>

#include "connect4/error.hpp"
#include "connect4/random.hpp"
#include "phrases.hpp"

namespace connect4 {
namespace {

void require_on_board(const Rules& rules, Cell cell) {
  if (!rules.contains(cell)) throw std::out_of_range("the cell is off the board");
}

}  // namespace

Board::Board(const Rules& rules) : rules_(rules) {
  for (int row = 0; row < rules.starting_discs() / 2; ++row) {
    const Player left = row % 2 == 0 ? Player::x : Player::o;
    place(0, left);
    place(rules.width() - 1, opponent(left));
  }
  if (rules.has_pops()) count_position();
}

Board::Board(const Rules& rules, std::span<const Action> moves) : Board(rules) {
  for (const Action move : moves) play(move);
}

Board::Disc Board::at(Cell cell) const {
  require_on_board(rules_, cell);
  if (cell.row >= heights_[cell.column]) return std::nullopt;
  return cells_of(Player::x).contains(cell) ? Player::x : Player::o;
}

int Board::height(int column) const {
  require_on_board(rules_, {column, 0});
  return heights_[column];
}

std::vector<Board::Disc> Board::line_through(Cell cell, Direction direction) const {
  require_on_board(rules_, cell);
  while (rules_.contains(advance(cell, direction, -1))) cell = advance(cell, direction, -1);
  std::vector<Disc> discs;
  for (; rules_.contains(cell); cell = advance(cell, direction)) discs.push_back(at(cell));
  return discs;
}

bool Board::can_drop(int column) const {
  return !is_over() && rules_.contains({column, 0}) && heights_[column] < rules_.height();
}

bool Board::can_play(Action move) const {
  if (move.is_drop()) return can_drop(move.column);
  if (!rules_.has_pops() || is_over()) return false;
  if (move.kind != Action::Kind::pop) return move == Action::draw() && discs_ == rules_.cells();
  return rules_.contains({move.column, 0}) && cells_of(to_move_).contains({move.column, 0});
}

std::vector<Action> Board::legal_moves() const {
  std::vector<Action> moves = all_moves(rules_);
  std::erase_if(moves, [this](Action move) { return !can_play(move); });
  return moves;
}

std::vector<Action> Board::moves_from_centre() const {
  const auto rank = [&](Action move) {
    return std::tuple(move.kind, std::abs((2 * move.column) + 1 - rules_.width()), move.column);
  };
  std::vector<Action> moves = legal_moves();
  std::sort(moves.begin(), moves.end(), [&](Action a, Action b) { return rank(a) < rank(b); });
  return moves;
}

void Board::place(int column, Player player) {
  cells_[static_cast<int>(player)].insert({column, heights_[column]++});
  ++discs_;
}

void Board::pass_turn() {
  to_move_ = opponent(to_move_);
  ++moves_played_;
  if (is_over()) return;
  if (rules_.has_pops()) {
    count_position();
  } else if (discs_ == rules_.cells()) {
    drawn_by_ = Cause::full_board;
  }
}

Cell Board::drop(int column) {
  require_moves_left(*this);
  if (!rules_.contains({column, 0})) throw IllegalMove(kNoSuchColumn({column}, {0}, {rules_.width() - 1}));
  if (!can_drop(column)) throw IllegalMove(kColumnFull({column}));

  const Cell cell{column, heights_[column]};
  if (completes_line(cell, to_move_)) winner_ = rules_.lines_lose() ? opponent(to_move_) : to_move_;
  place(column, to_move_);
  pass_turn();
  return cell;
}

Cell Board::play(Action move) {
  if (move.is_drop()) return drop(move.column);
  require_moves_left(*this);
  if (move.takes_side()) throw IllegalMove(kNoSideToTake());
  if (!rules_.has_pops()) throw IllegalMove(kNoPops());
  return move.kind == Action::Kind::pop ? pop(move.column) : take_draw();
}

Board Board::after(Action move) const {
  Board next = *this;
  next.play(move);
  return next;
}

bool Board::completes_line(Cell cell, Player player) const {
  require_on_board(rules_, cell);
  return LineTable::of(rules_).completes_line(cells_of(player), cell);
}

bool Board::wins_by(Action move) const {
  if (!can_play(move)) return false;
  if (!move.is_drop()) return after(move).winner() == to_move_;
  return !rules_.lines_lose() && completes_line({move.column, heights_[move.column]}, to_move_);
}

bool Board::can_win_at_once() const {
  for (int column = 0; column < rules_.width(); ++column) {
    if (wins_by(Action::drop(column)) || wins_by(Action::pop(column))) return true;
  }
  return false;
}

std::optional<Result> Board::result() const {
  if (!is_over()) return std::nullopt;
  return Result{winner_, drawn_by_.value_or(Cause::line)};
}

std::vector<Cell> Board::winning_cells() const {
  std::vector<Cell> cells;
  if (!winner_) return cells;
  const Player owner = rules_.lines_lose() ? opponent(*winner_) : *winner_;
  for (int column = 0; column < rules_.width(); ++column) {
    for (int row = 0; row < heights_[column]; ++row) {
      if (at({column, row}) == owner && completes_line({column, row}, owner)) cells.push_back({column, row});
    }
  }
  return cells;
}

Board Board::mirrored() const {
  const auto mirror = [&](const std::array<CellSet, 2>& cells) {
    std::array<CellSet, 2> result{};
    for (int column = 0; column < rules_.width(); ++column) {
      for (const int side : {0, 1})
        result[side].set_column(rules_.width() - 1 - column, cells[side].column(column));
    }
    return result;
  };
  Board image = *this;
  image.cells_ = mirror(cells_);
  std::vector<const Past*> pasts;
  for (const Past* past = past_.get(); past != nullptr; past = past->before.get()) pasts.push_back(past);
  image.past_.reset();
  for (; !pasts.empty(); pasts.pop_back()) {
    const Past& past = *pasts.back();
    image.past_ = std::make_shared<Past>(Past{mirror(past.cells), past.to_move, past.times, image.past_});
  }
  std::reverse(image.heights_.begin(), image.heights_.begin() + rules_.width());
  return image;
}

std::size_t Board::hash() const {
  std::uint64_t value = 0;
  for (int column = 0; column < rules_.width(); ++column) {
    value = Random(value + cells_of(Player::x).column(column) + (1U << heights_[column])).next();
  }
  return static_cast<std::size_t>(value);
}

void require_moves_left(const Board& board) {
  if (board.is_over()) throw IllegalMove(kGameOver());
}

}  // namespace connect4
