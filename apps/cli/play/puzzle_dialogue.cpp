#include "play/puzzle_dialogue.hpp"

#include <fmt/core.h>

#include <utility>

#include "connect4/coach.hpp"
#include "connect4/text.hpp"
#include "io/console.hpp"
#include "io/interrupt.hpp"

namespace connect4::cli {
namespace {

using Ink = CoachStyle::Ink;

constexpr std::string_view kHelp = "Type a column, or hint, solution, skip, help or quit.";

// Only Ctrl-C leaves one of these requests unanswered.
template <class Result>
Result unless_interrupted(std::optional<Result> result) {
  if (!result) throw Interrupted();
  return std::move(*result);
}

}  // namespace

bool PuzzleDialogue::ask(const Puzzle& puzzle, int number) {
  if (number == 1) print_line(kHelp);
  Board board = puzzle.board();
  print(fmt::format("\n{} ({}): {}\n", style_.paint(Ink::bold, fmt::format("Puzzle {}", number)),
                    to_string(puzzle.difficulty), puzzle.text));
  print(style_.board(board));
  for (bool unaided = true;;) {
    const std::optional<MovePrompt::Reply> reply = prompt_.ask(board.to_move());
    if (!reply || reply->word == "quit") return false;
    const std::string& answer = reply->word;
    if (answer == "help") {
      print_line(kHelp);
    } else if (answer == "hint") {
      show_hint(board, false);
      unaided = false;
    } else if (answer == "solution" || answer == "skip") {
      if (answer == "solution") show_hint(board, true);
      finish(false);
      return true;
    } else if (const std::optional<int> column = prompt_.column_of(*reply, board)) {
      const PuzzleStatus status = judge(puzzle, board, *column);
      unaided = unaided && status != PuzzleStatus::wrong;
      if (status != PuzzleStatus::solved) continue;
      finish(unaided);
      return true;
    }
  }
}

void PuzzleDialogue::sum_up() const {
  if (finished_ == 0) return;
  print(fmt::format("\nYou solved {} of {} without a hint or a wrong try.\n", solved_unaided_,
                    counted(finished_, "puzzle")));
}

PuzzleStatus PuzzleDialogue::judge(const Puzzle& puzzle, Board& board, int column) const {
  const PuzzleFeedback feedback =
      unless_interrupted(try_puzzle_move(solver_, puzzle, board, column, interruptible()));
  Board next = board;
  const Cell played = next.drop(column);
  if (feedback.status == PuzzleStatus::wrong) {
    print(style_.board(next, played, feedback.reason.cells, 4) + style_.paragraph(feedback.text, 4));
    print(style_.paint(Ink::bad, "Try again.") + '\n' + style_.board(board));
  } else if (feedback.reply) {
    print(style_.paragraph(fmt::format("{} I play {} in column {}.", feedback.text, symbol(next.to_move()),
                                       *feedback.reply + 1)));
    const Cell reply = next.drop(*feedback.reply);
    board = next;
    print(style_.board(board, reply));
  } else {
    print(style_.board(next, played, feedback.reason.cells) + style_.paragraph(feedback.text));
  }
  return feedback.status;
}

void PuzzleDialogue::show_hint(const Board& board, bool in_full) const {
  const Hint advice = unless_interrupted(hint(solver_, board, interruptible()));
  if (in_full) {
    print(style_.board(board.after(advice.column), advice.cell, advice.reason.cells) +
          style_.paragraph(advice.text));
  } else if (advice.reason.is_specific()) {
    print(style_.board(board, {}, advice.reason.cells));
    print_line(advice.reason.cells.size() == 1 ? "Think about the marked cell."
                                               : "Think about the marked cells.");
  } else {
    const bool on_left = 2 * advice.column < board.rules().width();
    const int middle = (board.rules().width() + 1) / 2;
    print(style_.paragraph(fmt::format("Look between columns {} and {}.", on_left ? 1 : middle + 1,
                                       on_left ? middle : board.rules().width())));
  }
}

void PuzzleDialogue::finish(bool unaided) {
  ++finished_;
  solved_unaided_ += unaided ? 1 : 0;
  streak_ = unaided ? streak_ + 1 : 0;
  if (streak_ > 1) print_line(style_.paint(Ink::good, fmt::format("That makes {} in a row.", streak_)));
}

}  // namespace connect4::cli
