#include "commands/puzzle_dialogue.hpp"

#include <fmt/core.h>

#include <utility>

#include "connect4/coach.hpp"
#include "connect4/notation.hpp"
#include "support/console.hpp"
#include "support/interrupt.hpp"
#include "support/shared_options.hpp"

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
    const std::string typed = read_answer(board);
    const std::string answer = lower_case(typed);
    if (answer == "quit" || answer == "q") return false;
    if (answer == "help" || answer.empty()) {
      print_line(kHelp);
    } else if (answer == "hint") {
      show_hint(board, false);
      unaided = false;
    } else if (answer == "solution" || answer == "skip") {
      if (answer == "solution") show_hint(board, true);
      finish(false);
      return true;
    } else if (const std::optional<int> column = column_of(typed, board)) {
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

std::string PuzzleDialogue::read_answer(const Board& board) {
  print(fmt::format("Player {} enter move: ", symbol(board.to_move())));
  const std::optional<LineReader::Line> line = input_.next();
  if (!line || !input_is_terminal()) print_line("");
  if (!line) return "quit";
  if (line->too_long) return printable(line->text);
  std::string answer(trimmed(plain_typing(line->text)));
  if (answer.ends_with('.')) answer.pop_back();
  return std::string(trimmed(answer));
}

std::optional<int> PuzzleDialogue::column_of(const std::string& answer, const Board& board) const {
  const Notation notation{board.rules(), style_.first_column};
  const std::optional<int> number = parse_int(answer);
  if (!number || *number < notation.first_column || *number > notation.last_column()) {
    print_line(fmt::format("{} is not a valid column (must be a number in the range [{}-{}]).",
                           printable(answer), notation.first_column, notation.last_column()));
    return std::nullopt;
  }
  if (board.can_drop(*number - notation.first_column)) return *number - notation.first_column;
  print_line(fmt::format("Column {} is full.", *number));
  return std::nullopt;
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
