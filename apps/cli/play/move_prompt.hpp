#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "cli/io/line_reader.hpp"
#include "connect4/opening.hpp"

namespace connect4::cli {

/// The dialogue "Player x enter move: " on standard input and output.
class MovePrompt {
 public:
  struct Reply {
    /// Without the spaces round it and a closing full stop. Not safe to print.
    std::string typed;
    /// The same in lower case, to compare with a command; empty if the line was too long.
    std::string word;
  };

  /// `before_waiting` is as in LineReader.
  explicit MovePrompt(int first_column, std::function<void()> before_waiting = {})
      : first_column_(first_column), input_("", {.before_waiting = std::move(before_waiting)}) {}

  /// Empty at the end of the input. Throws Interrupted.
  std::optional<Reply> ask(Player player);
  std::optional<Reply> ask(std::string_view question);
  /// Asks for a move, or for a side if the opening awaits one.
  std::optional<Reply> ask(const Game& game, const Opening& opening);
  /// The `word` of the next reply, which is left for `ask`.
  std::string peek();
  /// As `column_of`, for any move or the choice of a side.
  std::optional<Action> move_of(const Reply& reply, const Game& game, const Opening& opening) const;
  /// The column that the reply names, if it can be played; otherwise this prints why not.
  std::optional<Action> column_of(const Reply& reply, const Board& board) const;

 private:
  int first_column_;
  LineReader input_;
  std::optional<LineReader::Line> peeked_;
};

/// The lines of help on what a game's rules add to the prompt, and those rules; may be empty.
std::string help_on_rules(const Rules& rules, OpeningRule opening, int first_column);

}  // namespace connect4::cli
