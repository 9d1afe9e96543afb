#include "cli/play/move_prompt.hpp"

#include <fmt/core.h>

#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/output/coach_style.hpp"
#include "cli/output/move_text.hpp"
#include "connect4/describe.hpp"
#include "connect4/notation.hpp"
#include "formats/text.hpp"

namespace connect4::cli {
namespace {

std::string bare(std::string_view answer) {
  answer = trimmed(answer);
  if (answer.ends_with('.')) answer.remove_suffix(1);
  return std::string(trimmed(answer));
}

std::string word_of(std::string_view answer) { return lower_case(bare(plain_typing(answer))); }

}  // namespace

std::optional<MovePrompt::Reply> MovePrompt::ask(Player player) {
  return ask(fmt::format("Player {} enter move: ", symbol(player)));
}

std::optional<MovePrompt::Reply> MovePrompt::ask(std::string_view question) {
  print(question);
  flush_output();
  std::optional<LineReader::Line> line;
  try {
    line = peeked_ ? std::exchange(peeked_, {}) : input_.next();
  } catch (const Interrupted&) {
    print_line("");
    throw;
  }
  // A terminal shows what is typed; elsewhere the answer is written out, so the transcript reads the same.
  if (!line || !input_is_terminal()) print_line(line ? printable(trimmed(line->text)) : "");
  if (!line) return std::nullopt;
  if (line->too_long) return Reply{"An answer that long", ""};
  return Reply{bare(line->text), word_of(line->text)};
}

std::string MovePrompt::peek() {
  if (!peeked_) peeked_ = input_.next();
  return peeked_ ? word_of(peeked_->text) : "";
}

std::optional<MovePrompt::Reply> MovePrompt::ask(const Game& game, const Opening& opening) {
  if (opening.awaits_side(game.board())) return ask("Second player, choose a side (x or o): ");
  const bool may_draw = game.board().can_play(Action::draw());
  if (may_draw) print_note("The board is full: pop a disc, or type draw.");
  return ask(game.board().to_move());
}

std::optional<Action> MovePrompt::move_of(const Reply& reply, const Game& game,
                                          const Opening& opening) const {
  const std::string& word = reply.word;
  if (opening.awaits_side(game.board())) {
    if (word == "x" || word == "swap") return Action::take(Player::x);
    if (word == "o" || word == "keep") return Action::take(Player::o);
    print_line("Type x to take over x, or o to play o and move next.");
    return std::nullopt;
  }
  const std::string short_form = word.starts_with("pop") ? word.substr(2) : word;
  const bool is_pop = short_form.starts_with('p');
  const std::optional<Action> move = parse_move(
      is_pop ? "p" + std::string(trimmed(short_form.substr(1))) : word, {game.rules(), first_column_});
  if (!move && is_pop && game.rules().has_pops()) {
    print_line(fmt::format("{} is not a valid pop (must be p{} to p{}).", printable(reply.typed),
                           first_column_, first_column_ + game.rules().width() - 1));
    return std::nullopt;
  }
  if (!move) return column_of(reply, game.board());
  const std::string refusal = why_not(game, opening, *move, first_column_);
  if (!refusal.empty()) print_line(refusal);
  return refusal.empty() ? move : std::nullopt;
}

std::string help_on_rules(const Rules& rules, OpeningRule opening, int first_column) {
  std::string text = describe_rules(rules.variant(), opening);
  if (rules.has_pops())
    text += fmt::format(" Type p{0} to pop column {0}, or on a full board draw.", first_column + 3);
  return text.empty() ? text : CoachStyle::paragraph(text);
}

std::optional<Action> MovePrompt::column_of(const Reply& reply, const Board& board) const {
  const int last_column = first_column_ + board.rules().width() - 1;
  const std::optional<int> number = parse_int(reply.word);
  if (!number || *number < first_column_ || *number > last_column) {
    print_line(fmt::format("{} is not a valid column (must be a number in the range [{}-{}]).",
                           reply.typed.empty() ? "An empty answer" : printable(reply.typed), first_column_,
                           last_column));
    return std::nullopt;
  }
  if (board.can_drop(*number - first_column_)) return *number - first_column_;
  print_line(fmt::format("Column {} is full.", *number));
  return std::nullopt;
}

}  // namespace connect4::cli
