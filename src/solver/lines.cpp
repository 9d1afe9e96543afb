#include "lines.hpp"

#include <algorithm>
#include <cstddef>

#include "connect4/board.hpp"

namespace connect4::solver {

std::vector<std::vector<Cell>> number_lines(const Rules& rules) {
  std::vector<std::vector<Cell>> lines;
  std::size_t pairs = 0;
  const auto add_with_image = [&](Cell first, Direction direction) {
    const Cell last = advance(first, direction, rules.connect() - 1);
    const bool is_image = direction != Direction::rising && first.column + last.column >= rules.width();
    if (!rules.contains(last) || is_image) return;
    const std::size_t bit = (pairs / kMirrorBit * 2 * kMirrorBit) + (pairs % kMirrorBit);
    ++pairs;
    lines.resize(std::max(lines.size(), bit + kMirrorBit + 1));
    for (int step = 0; step < rules.connect(); ++step) {
      const Cell cell = advance(first, direction, step);
      lines[bit].push_back(cell);
      lines[bit + kMirrorBit].push_back({rules.width() - 1 - cell.column, cell.row});
    }
  };
  // The falling lines are the images of the rising ones.
  for (const Direction direction : {Direction::rising, Direction::horizontal, Direction::vertical}) {
    for (int row = 0; row < rules.height(); ++row) {
      for (int column = 0; column < rules.width(); ++column) add_with_image({column, row}, direction);
    }
  }
  return lines;
}

}  // namespace connect4::solver
