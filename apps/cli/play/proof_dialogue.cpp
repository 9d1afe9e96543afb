#include "cli/play/proof_dialogue.hpp"

#include <fmt/core.h>

#include <vector>

#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/output/plan_text.hpp"
#include "cli/play/move_prompt.hpp"

namespace connect4::cli {
namespace {

constexpr std::string_view kProofHelp = "Type a column, or plan, undo, help or quit.";

/// Answers a defence. Returns what is left of the plan, or nothing once the game is won.
std::optional<Plan> answer(Solver& solver, const Plan& plan, int column, const CoachStyle& style) {
  const std::optional<Rebuttal> rebuttal = rebut(solver, plan, column, interruptible());
  throw_if_interrupted();
  if (!rebuttal) throw Unsupported("that defence is too costly to solve");
  print(style.paragraph(rebuttal->message));
  print(style.board(plan.board.after(column).after(rebuttal->answer.column), rebuttal->answer));
  return rebuttal->plan;
}

}  // namespace

void run_proof_dialogue(Solver& solver, const Plan& plan, const CoachStyle& style) {
  const std::optional<Plan> start = from_losers_turn(plan);
  if (!start) return print_line("There is no defence left to try.");
  const Player loser = opponent(plan.winner);
  print_line(fmt::format("\nTry any defence for {}. {}", symbol(loser), kProofHelp));
  std::optional<Cell> opening;
  if (plan.board != start->board) opening = Board(plan.board).drop(plan.lead_up.front());
  print(style.board(start->board, opening));

  MovePrompt prompt(style.first_column);
  for (std::vector<Plan> turns{*start};;) {
    const std::optional<MovePrompt::Reply> reply = prompt.ask(loser);
    if (!reply || reply->word == "quit") return;
    if (reply->word == "help") {
      print_line(kProofHelp);
    } else if (reply->word == "plan") {
      print(style.paragraph(turns.back().message) + lead_up_text(turns.back(), style) +
            plan_diagram(turns.back(), style));
    } else if (reply->word == "undo") {
      if (turns.size() > 1) turns.pop_back();
      print(style.board(turns.back().board));
    } else if (const std::optional<int> column = prompt.column_of(*reply, turns.back().board)) {
      if (std::optional<Plan> rest = answer(solver, turns.back(), *column, style)) {
        turns.push_back(std::move(*rest));
      } else {
        print("Try another move, or undo.\n" + style.board(turns.back().board));
      }
    }
  }
}

}  // namespace connect4::cli
