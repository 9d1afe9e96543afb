#include "cli/output/review_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "formats/text.hpp"
#include "report/lists.hpp"

namespace connect4::cli {
namespace {

using Ink = CoachStyle::Ink;

constexpr std::size_t kReasonIndent = 6;
constexpr std::size_t kPunishmentPliesShown = 10;
// Two rows on each side for estimates and two more for proved wins, so the two cannot be confused.
constexpr int kGraphRows = 4;
constexpr int kAdvantagePerRow = 25;
constexpr std::size_t kGraphWidth = 70;

std::string punishment_text(const MoveReview& move, const CoachStyle& style, std::size_t indent) {
  if (move.reason.motif == Motif::plan) return lead_up_text(move.plan.value(), style, indent);
  if (move.punishment.empty()) return "";
  constexpr Phrase<arg::Moves, std::string> kPunishment{"punishment", "Punishment: {0}{1}"};
  constexpr Phrase<arg::Moves, std::string> kDefence{"defence", "Defence: {0}{1}"};
  arg::Moves shown{opponent(move.player), move.punishment};
  const bool is_cut = shown.moves.size() > kPunishmentPliesShown;
  if (is_cut) shown.moves.resize(kPunishmentPliesShown);
  const auto& phrase = move.after.outcome == Outcome::loss ? kPunishment : kDefence;
  return style.paragraph(phrase(shown, is_cut ? ", ..." : "."), indent);
}

std::string move_lines(const MoveReview& move, const CoachStyle& style, Glossary& glossary) {
  const bool error = is_error(move.verdict);
  const bool could_be_better = error || (move.verdict == Verdict::good && !move.estimated);
  const std::string verdict = fmt::format("{:<{}}", to_string(move.verdict), could_be_better ? 12 : 0);
  const Ink ink = move.verdict == Verdict::inaccuracy ? Ink::warning
                  : error                             ? Ink::bad
                  : move.verdict == Verdict::best     ? Ink::good
                                                      : Ink::faint;
  const std::string better = could_be_better ? column_list(move.better(), style.first_column) : "";
  std::string text = fmt::format(
      "{:>4}  {} {:<4}  {:<9}{:<9}{}{}\n", move.ply,
      style.paint(move.player == Player::x ? Ink::x : Ink::o, {symbol(move.player)}),
      move_word(move.action(), style.first_column), move.before.label, move.after.label,
      style.paint(ink, verdict), move.depth ? fmt::format("{:<13} {}", better, *move.depth) : better);
  if (error) {
    text += style.paragraph(move.reason.message, kReasonIndent) +
            glossary.note(move.reason.message, style, kReasonIndent);
    // A win on the spot needs no line to show it.
    if (move.punishment.size() > 1) text += punishment_text(move, style, kReasonIndent);
  } else if (move.reason.is_specific()) {
    const Message& note = first_sentence(move.reason.message);
    text += style.faint_paragraph(note, kReasonIndent) + glossary.note(note, style, kReasonIndent);
  }
  return text;
}

// One cell of the graph. Row 0 is the axis, and x's side is above it.
std::string graph_cell(int advantage, bool estimated, int row, const CoachStyle& style) {
  if (row == 0) return style.utf8 ? "─" : "-";
  if (advantage * row <= 0 || std::abs(advantage) <= (std::abs(row) - 1) * kAdvantagePerRow) return " ";
  const char* const solid = style.utf8 ? "█" : row > 0 ? "x" : "o";
  return style.paint(row > 0 ? Ink::x : Ink::o, estimated ? (style.utf8 ? "░" : ":") : solid);
}

// The moves from index `first` to just before `last`, each `scale` characters wide.
std::string graph_panel(const Review& review, std::size_t first, std::size_t last, std::size_t scale,
                        const CoachStyle& style) {
  constexpr std::size_t kMargin = 8;
  std::string text;
  for (int row = kGraphRows; row >= -kGraphRows; --row) {
    const char* const label = row == kGraphRows    ? "x wins"
                              : row == -kGraphRows ? "o wins"
                              : row == 0           ? "draw"
                                                   : "";
    std::string line = fmt::format("{:>6} {}", label, style.utf8 ? (row == 0 ? "┼" : "│") : "|");
    for (std::size_t index = first; index < last; ++index) {
      const std::string cell =
          graph_cell(review.graph[index + 1], review.moves[index].after.estimated, row, style);
      for (std::size_t copy = 0; copy < scale; ++copy) line += cell;
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  std::string numbers = "  move";
  std::string marks;
  for (std::size_t index = first; index < last; ++index) {
    const MoveReview& move = review.moves[index];
    const std::size_t offset = kMargin + ((index - first) * scale);
    if (index == first || move.ply % 5 == 0) numbers = fmt::format("{:<{}}{}", numbers, offset, move.ply);
    if (move.ply == review.turning_point) marks = fmt::format("{:<{}}^ turning point", "", offset);
  }
  // Near the right edge the words go on the other side of the mark.
  if (marks.size() > kMargin + kGraphWidth)
    marks = fmt::format("{:>{}}", "turning point ^", marks.find('^') + 1);
  return text + numbers + '\n' + (marks.empty() ? "" : marks + '\n');
}

std::string graph_text(const Review& review, const CoachStyle& style) {
  const std::size_t moves = review.moves.size();
  const std::size_t scale = std::clamp<std::size_t>(kGraphWidth / moves, 1, 3);
  std::string text;
  for (std::size_t first = 0; first < moves; first += kGraphWidth) {
    text += graph_panel(review, first, std::min(first + kGraphWidth, moves), scale, style) + '\n';
  }
  return text;
}

std::string accuracy_line(Player player, const SideReview& side, bool estimated) {
  const std::string opening = fmt::format("Accuracy of {}: ", symbol(player));
  if (!side.accuracy) return opening + "none, as no move could have gone wrong.\n";
  return fmt::format("{}{}{}% over {} ({} {}, {}, {}).\n", opening, estimated ? "about " : "", *side.accuracy,
                     counted(side.counted_moves, "move"), side.inaccuracies,
                     side.inaccuracies == 1 ? "inaccuracy" : "inaccuracies",
                     counted(side.mistakes, "mistake"), counted(side.blunders, "blunder"));
}

}  // namespace

std::string error_on_board(const Board& before, const MoveReview& move, const CoachStyle& style,
                           Glossary& glossary, std::size_t indent) {
  const bool has_diagram = move.reason.motif == Motif::plan;
  return style.board(before.after(move.action()),
                     move.action().is_drop() ? std::optional(move.cell) : std::nullopt, move.reason.cells,
                     indent) +
         style.paragraph(move.reason.message, indent) + glossary.note(move.reason.message, style, indent) +
         punishment_text(move, style, indent) +
         (has_diagram ? plan_diagram(move.plan.value(), style, indent) : "");
}

std::string review_text(const Game& game, const Review& review, const CoachStyle& style) {
  if (review.moves.empty()) return style.paragraph(summary_of(review, game));
  std::string text =
      style.paint(Ink::bold, "Move  Played  Before   After    Verdict     Better        Depth") + '\n';
  Glossary glossary;
  for (const MoveReview& move : review.moves) text += move_lines(move, style, glossary);
  text +=
      '\n' + CoachStyle::paragraph(
                 std::string(R"(Values are for the mover, with best play: "win 3" is a win in 3 moves.)") +
                 " Depth is how many discs ahead one must look to see an error." +
                 (review.estimated ? R"( A "?" marks an estimate.)" : ""));
  text += '\n' + graph_text(review, style);

  if (review.turning_point) {
    const auto index = static_cast<std::size_t>(*review.turning_point) - 1;
    const MoveReview& move = review.moves[index];
    text += style.paint(Ink::bold, fmt::format("The turning point: move {}", move.ply));
    text += move.reason.cells.empty() ? " (in capitals)\n" : " (in capitals; * marks a threat)\n";
    text += error_on_board(game.board_at(index), move, style, glossary, 2) + '\n';
  }
  return text + style.paragraph(summary_of(review, game)) +
         accuracy_line(Player::x, review.x, review.estimated) +
         accuracy_line(Player::o, review.o, review.estimated);
}

}  // namespace connect4::cli
