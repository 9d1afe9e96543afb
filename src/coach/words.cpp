#include "words.hpp"

#include <cstddef>

namespace connect4::coach {
namespace {

std::string double_threat_ending(const Plan& plan) {
  const std::string defender = name(opponent(plan.owner));
  const Cell blocked = plan.threats.front();
  const Cell winning = plan.threats.back();
  if (blocked.column == winning.column) {
    return defender + " must block " + name(blocked) + ", and " + name(plan.owner) + " wins just above it.";
  }
  return defender + " cannot block both " + name(blocked) + " and " + name(winning) + ".";
}

// A first move that the text has named need not be the quickest win, so it is not called best play.
std::string best_play(Player owner, std::span<const int> line, bool first_move_named) {
  return first_move_named ? "Best play goes on " + name_moves(opponent(owner), line.subspan(1))
                          : "Best play is " + name_moves(owner, line);
}

std::string forcing_detail(const Plan& plan, bool first_move_named) {
  const std::span<const int> line(plan.line.data(), plan.line.size() - 2);
  const std::size_t start = 2 * static_cast<std::size_t>(plan.preparation);
  const std::string attack = name_moves(plan.owner, line.subspan(start));
  std::string text = start == 0 ? "" : best_play(plan.owner, line.first(start), first_move_named) + ". ";
  if (plan.motif == Motif::forcing_line) {
    text += (start == 0 ? "Every reply is forced in " : "Then every reply is forced in ") + attack + "; now ";
  } else if (first_move_named && start == 0) {
    text += "Then ";
  } else {
    text += (start == 0 ? "After " : "Then, after ") + attack + ", ";
  }
  return text + double_threat_ending(plan);
}

std::string threat_detail(const Plan& plan, bool first_move_named) {
  const std::span<const int> line(plan.line.data(), (2 * static_cast<std::size_t>(plan.preparation)) + 1);
  std::string text = "With best play ";
  if (line.size() > 1) {
    text = best_play(plan.owner, line, first_move_named) + "; in the end ";
  } else if (!first_move_named) {
    text = "After " + name_moves(plan.owner, line) + ", with best play ";
  }
  if (plan.motif == Motif::lasting_threat) return text + name(plan.owner) + " wins on that cell.";
  return text + name(opponent(plan.owner)) + " runs out of safe moves and plays under it.";
}

}  // namespace

std::string name(Player player) { return {symbol(player)}; }

std::string name(Cell cell) {
  return "column " + std::to_string(cell.column + 1) + " row " + std::to_string(cell.row + 1);
}

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += index + 1 == items.size() ? " and " : ", ";
    text += items[index];
  }
  return text;
}

std::string name_columns(const std::vector<int>& columns) {
  std::vector<std::string> numbers;
  numbers.reserve(columns.size());
  for (const int column : columns) numbers.push_back(std::to_string(column + 1));
  return (columns.size() == 1 ? "column " : "columns ") + listed(numbers);
}

std::string count_moves(int moves) { return std::to_string(moves) + (moves == 1 ? " move" : " moves"); }

std::string name_moves(Player first, std::span<const int> columns) {
  std::string text;
  for (const int column : columns) {
    text += (text.empty() ? "" : ", ") + name(first) + " " + std::to_string(column + 1);
    first = opponent(first);
  }
  return text;
}

std::string name_threat(Cell cell) {
  return (cell.row % 2 == 0 ? "odd threat at " : "even threat at ") + name(cell);
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

Deed deed_of(const Plan& plan) {
  const bool at_once = plan.preparation == 0;
  if (plan.motif == Motif::double_threat) return {at_once ? "make" : "prepare", " two threats at once"};
  if (plan.motif == Motif::forcing_line) return {at_once ? "start" : "prepare", " a forcing line"};

  const std::string threat = name_threat(plan.threats.front());
  const std::string role = plan.motif == Motif::zugzwang ? ", which decides the zugzwang" : "";
  if (plan.standing) return {"win", " in the end with the " + threat + role};
  return {at_once ? "gain" : "build", " an " + threat + role};
}

std::string detail_of(const Plan& plan, bool first_move_named) {
  return plan.threats.size() == 2 ? forcing_detail(plan, first_move_named)
                                  : threat_detail(plan, first_move_named);
}

}  // namespace connect4::coach
