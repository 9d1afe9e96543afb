#pragma once

#include <string>

#include "connect4/board.hpp"
#include "connect4/opening.hpp"
#include "connect4/score.hpp"

namespace connect4 {

/// The plain game's board: rows such as "|x|o| |", top first, over a rule of dashes. Ends with a newline.
std::string draw_board(const Board& board);

/// The line of column numbers that goes under `draw_board`; two lines where some have two digits.
std::string draw_column_numbers(const Rules& rules, int first_column = 1);

/// A score in words, `mover` being the side it is for: "x wins in 2 moves", "o wins", "draw",
/// "x draws or wins" or "not known".
std::string describe(const Score& score, Player mover);

/// A score of `board` with 1, 0 or -1 for each bound, as it is reported where only the outcome was asked for.
Score signs_of(const Board& board, const Score& score);

/// "18", or bounds such as "-3..5" if the score is not exact.
std::string format_score(const Score& score);

/// A sentence for an ending that a glance at the board would not explain; else empty.
std::string_view describe_ending(const Board& board);

/// The rules of a game in words; empty for the standard game with a free opening.
std::string describe_rules(Variant variant, OpeningRule opening);

/// "x wins", "o wins", "draw" or "unfinished".
std::string describe_result(const std::optional<Result>& result);
inline std::string describe_result(const Board& board) { return describe_result(board.result()); }

}  // namespace connect4
