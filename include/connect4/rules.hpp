#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace connect4 {

/// `x` moves first.
enum class Player : std::uint8_t { x, o };

constexpr Player opponent(Player player) { return player == Player::x ? Player::o : Player::x; }
constexpr char symbol(Player player) { return player == Player::x ? 'x' : 'o'; }

/// The library counts columns from 0 on the left and rows from 0 at the bottom. Messages count from 1.
struct Cell {
  int column = 0;
  int row = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// A board size and the number of discs in a winning line. Always valid.
class Rules {
 public:
  static constexpr int kMinSide = 4;
  static constexpr int kMaxSide = 16;
  static constexpr int kMinConnect = 3;
  static constexpr int kMaxConnect = 8;

  /// The standard game: 7 columns, 6 rows, four in a row.
  constexpr Rules() = default;
  /// Throws InvalidRules. A line longer than both sides is allowed: every such game is a draw.
  Rules(int width, int height, int connect = 4);

  constexpr int width() const { return width_; }
  constexpr int height() const { return height_; }
  constexpr int connect() const { return connect_; }
  constexpr int cells() const { return width_ * height_; }
  constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < width_ && cell.row >= 0 && cell.row < height_;
  }

  friend bool operator==(const Rules&, const Rules&) = default;

 private:
  int width_ = 7;
  int height_ = 6;
  int connect_ = 4;
};

/// "7x6", or "7x6 connect 5" where the line is not four long.
std::string to_string(const Rules& rules);

}  // namespace connect4
