#include "connect4/notation.hpp"

#include <algorithm>

#include "connect4/describe.hpp"
#include "tokens.hpp"

namespace connect4 {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_separator(char letter) {
  return !is_digit(letter) && std::string_view(" \t\r\n,;\"'[]()").find(letter) != std::string_view::npos;
}

std::string why_no_column(std::string_view word, const Notation& notation) {
  const std::string range = " (columns are " + std::to_string(notation.first_column) + " to " +
                            std::to_string(notation.last_column());
  if (!std::all_of(word.begin(), word.end(), is_digit)) {
    return "'" + printable(word, 20) + "' is not a column" + range + ")";
  }
  if (word == "0" && !notation.advice_on_zero.empty()) {
    return "there is no column 0" + range + "; " + std::string(notation.advice_on_zero) + ")";
  }
  const bool run_together = notation.needs_commas() && word.size() > 1;
  return "there is no column " + printable(word, 20) + range +
         (run_together ? "; on a board this wide, put commas between the moves)" : ")");
}

void play_word(Position& position, std::string_view word, const Notation& notation) {
  const auto refuse = [&](const std::string& cause) {
    return InvalidInput("move " + std::to_string(position.moves.size() + 1) + ": " + cause);
  };
  // "01" may be two moves run together, and "+1" a score.
  const bool is_plain = is_digit(word[0]) && (word.size() == 1 || word[0] != '0');
  const int number = is_plain ? parse_int(word).value_or(-1) : -1;
  if (number < notation.first_column || number > notation.last_column()) {
    throw refuse(why_no_column(word, notation));
  }
  const int column = number - notation.first_column;
  if (position.board.is_over()) {
    throw refuse("the game is already over (" + describe_result(position.board) + ")");
  }
  if (!position.board.can_drop(column)) throw refuse("column " + std::to_string(number) + " is full");
  position.board.drop(column);
  position.moves.push_back(column);
}

}  // namespace

std::vector<std::string_view> formats::split_words(std::string_view text) {
  text = trimmed(text);
  if (text.size() > 1 && text.ends_with('.') && !text.ends_with("..")) text.remove_suffix(1);
  std::vector<std::string_view> words;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && !is_separator(text[end]);) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
  }
  return words;
}

Position formats::position_of(std::span<const std::string_view> words, const Notation& notation) {
  Position position{.board = Board(notation.rules), .moves = {}};
  if (words.size() == 1 && !is_digit(words[0][0]) && lower_case(words[0]) == "start") return position;
  position.moves.reserve(static_cast<std::size_t>(notation.rules.cells()));
  for (std::string_view word : words) {
    if (words.size() == 1 && !notation.needs_commas()) {
      for (; !word.empty() && is_digit(word[0]); word.remove_prefix(1)) {
        play_word(position, word.substr(0, 1), notation);
      }
      if (word.empty()) break;
    }
    play_word(position, word, notation);
  }
  return position;
}

Position parse_position(std::string_view moves, const Notation& notation) {
  const std::string plain = plain_typing(moves);
  return formats::position_of(formats::split_words(plain), notation);
}

Game parse_game(std::string_view moves, const Notation& notation) {
  return {notation.rules, parse_position(moves, notation).moves};
}

std::string format_moves(std::span<const int> columns, const Notation& notation) {
  if (columns.empty()) return "start";
  std::string text;
  for (const int column : columns) {
    const int number = column + notation.first_column;
    if (notation.needs_commas() && !text.empty()) text += ',';
    if (number > 9) text += static_cast<char>('0' + (number / 10));
    text += static_cast<char>('0' + (number % 10));
  }
  return text;
}

Rules parse_rules(std::string_view size, int connect) {
  const std::string plain = lower_case(plain_typing(size));
  const std::size_t cross = plain.find('x');
  if (cross != std::string::npos) {
    const std::optional<int> width = parse_int(trimmed(std::string_view(plain).substr(0, cross)));
    const std::optional<int> height = parse_int(trimmed(std::string_view(plain).substr(cross + 1)));
    if (width && height) return {*width, *height, connect};
  }
  throw InvalidInput("'" + printable(size) + "' is not a size (give columns x rows, such as 7x6)");
}

void require_unfinished(const Board& board) {
  if (!board.is_over()) return;
  throw InvalidInput("move " + std::to_string(board.ply()) + ": the game is over (" + describe_result(board) +
                     ")");
}

}  // namespace connect4
