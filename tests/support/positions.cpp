#include "support/positions.hpp"

namespace connect4::testing {
namespace {

std::optional<Action> random_quiet_move(Random& random, const Board& board) {
  std::vector<Action> columns = board.legal_moves();
  random.shuffle(columns);
  for (const Action move : columns) {
    const Board next = board.after(move);
    if (!next.is_over() && !next.can_win_at_once()) return move;
  }
  return std::nullopt;
}

}  // namespace

Game game_of(std::string_view digits, const Rules& rules, char first_column) {
  Game game(rules);
  for (const char digit : digits) game.play(digit - first_column);
  return game;
}

Board board_of(std::string_view digits, const Rules& rules, char first_column) {
  return game_of(digits, rules, first_column).board();
}

Rules random_rules(Random& random, int max_side) {
  const int width = Rules::kMinSide + random.below(max_side - Rules::kMinSide + 1);
  const int height = Rules::kMinSide + random.below(max_side - Rules::kMinSide + 1);
  return {width, height, Rules::kMinConnect + random.below(Rules::kMaxConnect - Rules::kMinConnect + 1)};
}

Game random_game(Random& random, const Rules& rules) {
  Game game(rules);
  while (!game.board().is_over()) game.play(random.pick(game.board().legal_moves()));
  return game;
}

Game random_open_game(Random& random, const Rules& rules, int ply) {
  Game game(rules);
  Game longest = game;
  for (int dead_ends = 0; game.board().discs() < ply && dead_ends < 300;) {
    if (const auto column = random_quiet_move(random, game.board())) {
      game.play(*column);
      continue;
    }
    ++dead_ends;
    if (game.board().discs() > longest.board().discs()) longest = game;
    for (int back = 2 + random.below(8); back > 0; --back) game.undo();
  }
  return {rules, (game.board().discs() >= longest.board().discs() ? game : longest).moves()};
}

std::optional<std::filesystem::path> outside_data(std::string_view relative_path) {
  const std::filesystem::path path = std::filesystem::path(CONNECT4_DATA_DIR) / relative_path;
  return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

}  // namespace connect4::testing
