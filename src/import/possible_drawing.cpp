#include "possible_drawing.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "boards/drawing_line.hpp"
#include "formats/letters.hpp"
#include "formats/text.hpp"

namespace connect4::formats {
namespace {

using Records = std::vector<PositionRecord>;

bool is_row(const HeldLine& line) { return line.likeness >= Likeness::row; }

}  // namespace

bool is_plainly_moves(std::string_view line) {
  std::array<char, 4> digits{};
  std::size_t count = 0;
  for (const char letter : line) {
    if (is_digit(letter)) digits[count++] = letter;
    if (count == digits.size()) break;
    if (!is_digit(letter) && (count == 0 || (letter != ' ' && letter != '-'))) return false;
  }
  // A lone 1 or 2 may name the side to move on a board under it.
  if (count < digits.size()) return count > 0 && line != "1" && line != "2" && !line.ends_with('-');
  // The first may be a row's label, and all four may be the columns'.
  const std::string_view start(digits.data(), digits.size());
  return start != "1234" && start != "0123" &&
         std::string_view("9876543210").find(start) == std::string_view::npos &&
         std::max({digits[1], digits[2], digits[3]}) > '2';
}

bool may_be_top_row(std::string_view line, const Rules& rules) {
  const Marks cells = cut_row(line).cells;
  return std::ssize(cells) == rules.width() && has_few_kinds(cells);
}

bool is_drawing(const std::vector<HeldLine>& lines, const ReadOptions& options, bool is_at_start) {
  const auto rows = std::count_if(lines.begin(), lines.end(), is_row);
  const auto with_empty_cells = std::count_if(lines.begin(), lines.end(), [](const HeldLine& line) {
    return line.likeness >= Likeness::row_with_empty_cell;
  });
  // A spreadsheet's empty rows count as borders.
  if (rows < 3 && std::ssize(lines) < Rules::kMinSide) return false;
  Records boards;
  Records lists;
  const auto grid_reader = make_grid_reader(options);
  const auto list_reader = make_move_list_reader(options);
  for (const HeldLine& line : lines) {
    grid_reader->read_line(line.text, line.number, boards);
    if (is_row(line)) list_reader->read_line(line.text, line.number, lists);
  }
  grid_reader->finish(boards);
  const bool are_moves =
      std::all_of(lists.begin(), lists.end(), [](const PositionRecord& list) { return list.position; });
  const bool has_board = std::any_of(boards.begin(), boards.end(), [&](const PositionRecord& board) {
    return board.position && (!are_moves || board.position->board.rules() == options.notation.rules);
  });
  const Rules& rules = options.notation.rules;
  // Any digit may stand for an empty cell.
  Marks cells;
  for (const HeldLine& line : lines) cells += is_row(line) ? cut_row(line.text).cells : Marks();
  if (rows == rules.height() && std::ssize(cells) == rules.cells() && has_few_kinds(cells) &&
      (!are_moves || (!boards.empty() && boards[0].cause.id == kTurnInDoubt.id)))
    return true;
  const auto is_as_wide = [&](const PositionRecord& list) {
    return list.position && list.position->board.moves_played() >= rules.width();
  };
  // "6 0 0 1 0 0 0 0" is also a move with its scores, but those have no border and do not start with all
  // draws.
  const bool is_dressed =
      std::any_of(lines.begin(), lines.end(),
                  [](const HeldLine& line) { return line.likeness == Likeness::border; }) ||
      has_only(trimmed(lines[0].text).substr(1), "0. 	,");
  const bool has_shape = is_at_start && std::abs(rows - rules.height()) <= 1 &&
                         (is_dressed || std::all_of(lists.begin(), lists.end(), is_as_wide));
  return has_board || ((!are_moves || has_shape) && rows >= 3 && with_empty_cells >= 2);
}

bool starts_drawing(const HeldLine& line, const Notation& notation) {
  const bool may_be_moves = notation.first_column == 0 && has_only(trimmed(line.text), "0");
  return !may_be_moves && has_only(line.text, "0[ ,]\t\r") &&
         std::count(line.text.begin(), line.text.end(), '0') == notation.rules.width();
}

}  // namespace connect4::formats
