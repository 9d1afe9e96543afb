#include "learn/openings.hpp"

#include <algorithm>
#include <utility>

#include "connect4/notation.hpp"

namespace connect4 {
namespace {

bool holds_discs_of(const Board& board, const Board& start) {
  return board.cells_of(Player::x).includes(start.cells_of(Player::x)) &&
         board.cells_of(Player::o).includes(start.cells_of(Player::o));
}

}  // namespace

std::span<const NamedOpening> named_openings() {
  const auto named = [](std::string_view name, std::string_view moves) {
    return NamedOpening{name, parse_position(moves).moves};
  };
  static const std::vector<NamedOpening> kOpenings{
      named("Crown", "44444"),
      named("6-1", "4444445"),
      named("Shoulder Spike", "44444521"),
      named("Shoulder Spike", "44444524"),
      named("Half Candlesticks", "444442222"),
      named("True Candlesticks", "44444222266"),
      named("Hills", "4443655"),
      named("3-2", "4443673"),
      named("Two-holes", "4361"),
      named("Two-bar", "436766"),
      named("Bent Two-bar", "436761663"),
      named("Triline", "4623272"),
      named("Short Cup", "46213522"),
      named("Tall Cup", "46213524224"),
  };
  return kOpenings;
}

std::optional<std::string_view> opening_name(const Board& board) {
  if (board.rules() != Rules()) return std::nullopt;
  const NamedOpening* longest = nullptr;
  for (const NamedOpening& opening : named_openings()) {
    if (longest != nullptr && opening.moves.size() <= longest->moves.size()) continue;
    const Board start(Rules(), opening.moves);
    if (holds_discs_of(board, start) || holds_discs_of(board, start.mirrored())) longest = &opening;
  }
  return longest != nullptr ? std::optional(longest->name) : std::nullopt;
}

std::vector<Branch> branches_of(const Board& board) {
  const bool is_symmetric = board == board.mirrored();
  const std::optional<std::string_view> own_name = opening_name(board);
  std::vector<Branch> branches;
  for (const int column : board.legal_moves()) {
    const int twin = board.rules().width() - 1 - column;
    if (is_symmetric && twin < column) break;
    Branch branch{{column}, opening_name(board.after(column))};
    if (is_symmetric && twin != column) branch.columns.push_back(twin);
    if (branch.name == own_name) branch.name.reset();
    branches.push_back(std::move(branch));
  }
  return branches;
}

std::vector<int> moves_along(const Board& board, std::span<const int> line) {
  if (std::ssize(line) <= board.discs()) return {};
  const Board next(board.rules(), line.first(static_cast<std::size_t>(board.discs()) + 1));
  std::vector<int> columns;
  for (const Board& wanted : {next, next.mirrored()}) {
    for (const int column : board.legal_moves()) {
      if (board.after(column) == wanted && std::count(columns.begin(), columns.end(), column) == 0)
        columns.push_back(column);
    }
  }
  return columns;
}

}  // namespace connect4
