#include "cli/output/grade_output.hpp"

#include <fmt/core.h>

#include <cstddef>

#include "cli/output/lists.hpp"
#include "cli/output/review_text.hpp"
#include "connect4/notation.hpp"
#include "formats/text.hpp"

namespace connect4::cli {
namespace {

using Ink = CoachStyle::Ink;

std::string moves_of(const Game& game, int first_column) {
  return format_moves(game.moves(), {game.rules(), first_column});
}

std::string percent(const Rate& rate) {
  return fmt::format("{:>5.1f}% ({:.1f} to {:.1f})", 100 * rate.share(), 100 * rate.lower(),
                     100 * rate.upper());
}

std::string marks_row(const std::string& label, const Marks& marks) {
  if (marks.keeps_outcome.total == 0) return "";
  return fmt::format("{:<18}{:>9}   {:<25}{}\n", label, marks.keeps_outcome.total,
                     percent(marks.keeps_outcome), percent(marks.finds_best));
}

template <class Keys, class Groups>
std::string group_rows(std::string_view title, const Keys& keys, const Groups& groups) {
  std::string rows;
  for (const auto key : keys) {
    rows += marks_row(fmt::format("  {}", to_string(key)), groups.at(static_cast<std::size_t>(key)));
  }
  return rows.empty() ? rows : fmt::format("{}\n{}", title, rows);
}

std::string ladder_text(const std::string& agent, const Grade& grade, const CoachStyle& style) {
  if (grade.ladder.empty()) return "";
  std::string text = '\n' + style.paint(Ink::bold, "The ladder: outcomes kept in the same positions") + '\n';
  const Rate& own = grade.overall.keeps_outcome;
  const std::string own_row =
      style.paint(Ink::good, fmt::format("> {:<10}{:<25}{}", "the agent", percent(own), agent));
  bool placed = false;
  for (auto rung = grade.ladder.rbegin(); rung != grade.ladder.rend(); ++rung) {
    if (!placed && own.hits > rung->keeps_outcome.hits) {
      text += own_row + '\n';
      placed = true;
    }
    text +=
        fmt::format("  {:<10}{}\n", to_string(rung->level),
                    rung->level == Level::perfect ? "100.0% by definition" : percent(rung->keeps_outcome));
  }
  return text + (placed ? "" : own_row + '\n') + CoachStyle::paragraph(grade.standing);
}

std::string faults_text(const Grade& grade, const CoachStyle& style) {
  if (grade.faults.empty()) return "";
  const auto tally = [](std::uint64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
  };
  std::string text =
      fmt::format("\n{} {}, {}, {}. Each counts as a miss.\n", style.paint(Ink::bad, "Faults:"),
                  tally(grade.crashes, "crash", "crashes"), tally(grade.hangs, "hang", "hangs"),
                  tally(grade.illegal_moves, "illegal move", "illegal moves"));
  for (const GradedFault& fault : grade.faults) {
    text += fmt::format("  {} after {}: {}\n", describe(fault.fault),
                        moves_of(fault.game, style.first_column), printable(fault.message, 200));
  }
  return text;
}

std::string worst_text(const Grade& grade, const CoachStyle& style) {
  if (grade.worst.empty()) return "";
  std::string text = '\n' + style.paint(Ink::bold, "Worst mistakes") + " (in capitals; * marks a threat)\n";
  Glossary glossary;
  for (const auto& [game, move] : grade.worst) {
    text += fmt::format("\nAfter {}\n", moves_of(game, style.first_column));
    text += CoachStyle::paragraph(fmt::format("Player {} played column {} and turned a {} into a {} ({}).",
                                              symbol(move.player), move.cell.column + style.first_column,
                                              to_string(move.before.outcome), to_string(move.after.outcome),
                                              to_string(move.verdict)));
    text += error_on_board(game.board(), move, style, glossary, 2);
    text += fmt::format("  Best: {}\n", column_list(move.best, style.first_column));
  }
  return text;
}

}  // namespace

std::string grade_text(const std::string& agent, const Grade& grade, const CoachStyle& style) {
  std::string text = style.paint(Ink::bold, "Grade of " + agent) + ", with 95% confidence intervals\n\n";
  text += fmt::format("{:<18}{:>9}   {:<25}{}\n", "", "Positions", "Keeps the outcome", "Finds a best move");
  text += marks_row("All", grade.overall) + group_rows("By stage", kStages, grade.by_stage) +
          group_rows("By difficulty", kDifficulties, grade.by_difficulty);
  if (grade.without_choice > 0) {
    text += fmt::format("In {} of the positions every move keeps the outcome.\n", grade.without_choice);
  }
  return text + ladder_text(agent, grade, style) + faults_text(grade, style) + worst_text(grade, style);
}

}  // namespace connect4::cli
