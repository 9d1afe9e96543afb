#include "connect4/board.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <utility>

#include "connect4/error.hpp"
#include "connect4/random.hpp"

namespace connect4 {
namespace {

void require_on_board(const Rules& rules, Cell cell) {
  if (!rules.contains(cell)) throw std::out_of_range("the cell is off the board");
}

}  // namespace

Board::Board(const Rules& rules, std::span<const int> columns) : rules_(rules) {
  for (const int column : columns) drop(column);
}

bool Board::holds(Cell cell, Player player) const {
  return rules_.contains(cell) && cell.row < heights_[cell.column] &&
         ((x_rows_[cell.column] >> cell.row & 1) != 0) == (player == Player::x);
}

Board::Disc Board::at(Cell cell) const {
  require_on_board(rules_, cell);
  if (cell.row >= heights_[cell.column]) return std::nullopt;
  return holds(cell, Player::x) ? Player::x : Player::o;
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
  return !won_ && rules_.contains({column, 0}) && heights_[column] < rules_.height();
}

std::vector<int> Board::legal_moves() const {
  std::vector<int> columns;
  for (int column = 0; column < rules_.width(); ++column) {
    if (can_drop(column)) columns.push_back(column);
  }
  return columns;
}

std::vector<int> Board::moves_from_centre() const {
  const auto place = [&](int column) {
    return std::pair(std::abs((2 * column) + 1 - rules_.width()), column);
  };
  std::vector<int> columns = legal_moves();
  std::sort(columns.begin(), columns.end(), [&](int a, int b) { return place(a) < place(b); });
  return columns;
}

Cell Board::drop(int column) {
  if (is_over()) throw IllegalMove("the game is already over");
  if (!rules_.contains({column, 0})) {
    throw IllegalMove("there is no column " + std::to_string(column + 1LL) + " (columns are 1 to " +
                      std::to_string(rules_.width()) + ")");
  }
  if (!can_drop(column)) throw IllegalMove("column " + std::to_string(column + 1) + " is full");

  const Cell cell{column, heights_[column]};
  won_ = completes_line(cell, to_move());
  if (to_move() == Player::x) x_rows_[column] |= 1U << cell.row;
  ++heights_[column];
  ++ply_;
  return cell;
}

Board Board::after(int column) const {
  Board next = *this;
  next.drop(column);
  return next;
}

bool Board::completes_line(Cell cell, Player player) const {
  require_on_board(rules_, cell);
  for (const Direction direction : kDirections) {
    int length = 1;
    for (int step = 1; holds(advance(cell, direction, step), player); ++step) ++length;
    for (int step = -1; holds(advance(cell, direction, step), player); --step) ++length;
    if (length >= rules_.connect()) return true;
  }
  return false;
}

bool Board::wins_by(int column) const {
  return can_drop(column) && completes_line({column, heights_[column]}, to_move());
}

bool Board::can_win_at_once() const {
  for (int column = 0; column < rules_.width(); ++column) {
    if (wins_by(column)) return true;
  }
  return false;
}

std::optional<Player> Board::winner() const {
  return won_ ? std::optional(opponent(to_move())) : std::nullopt;
}

std::vector<Cell> Board::winning_cells() const {
  std::vector<Cell> cells;
  if (!won_) return cells;
  const Player player = opponent(to_move());
  for (int column = 0; column < rules_.width(); ++column) {
    for (int row = 0; row < heights_[column]; ++row) {
      if (holds({column, row}, player) && completes_line({column, row}, player))
        cells.push_back({column, row});
    }
  }
  return cells;
}

Board Board::mirrored() const {
  Board image = *this;
  std::reverse(image.x_rows_.begin(), image.x_rows_.begin() + rules_.width());
  std::reverse(image.heights_.begin(), image.heights_.begin() + rules_.width());
  return image;
}

std::size_t Board::hash() const {
  std::uint64_t value = 0;
  for (int column = 0; column < rules_.width(); ++column) {
    value = Random(value + x_rows_[column] + (1U << heights_[column])).next();
  }
  return static_cast<std::size_t>(value);
}

}  // namespace connect4
