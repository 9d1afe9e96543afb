#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "connect4/notation.hpp"

namespace connect4::formats {

/// The words of a move list, which white space, commas and semicolons separate. Quotes, brackets and a
/// closing full stop are dropped.
std::vector<std::string_view> split_words(std::string_view text);

/// The position of a move list that has been split into words. Throws InvalidInput.
Position position_of(std::span<const std::string_view> words, const Notation& notation);

/// Each plays one move, or throws InvalidInput with its number and the cause. `name` is how it was written.
void play_number(Position& position, std::string_view word, const Notation& notation);
void play_column(Position& position, int column, std::string_view name);

/// `parse_position`, for any text but a link.
Position parse_moves(std::string_view moves, const Notation& notation);

/// The position of a game in letters or cells, with numbers, sides or arrows. Empty if the text
/// is in none of these forms. Throws InvalidInput.
std::optional<Position> parse_written_moves(std::string_view text, const Notation& notation);
/// The 3 of "3. d1 d2", or 0 if the text starts with no such number.
int first_move_number(std::string_view text);

/// Without the "x win" that `connect4 match` puts after a game.
std::string_view without_result(std::string_view text);

/// True if the text has only what plain numbers and their separators are written with.
bool has_only_numbers(std::string_view text);

}  // namespace connect4::formats
