#pragma once

#include <string>
#include <string_view>

/// What people draw a cell with, and what each such mark suggests.
namespace connect4::formats {

/// One cell as it was drawn.
using Mark = char32_t;
using Marks = std::u32string;

inline constexpr Mark kBlank = ' ';
inline constexpr Mark kMinusOne = U'⊖';

/// Rewrites a line so that every mark is one character: "-1", "2.0", "red", "None", "' '", "[ ]" and a chat's
/// ":red_circle:" each become one. Terminal colours go, and box drawing and keycaps become ASCII.
std::string plain_drawing(std::string_view line);

/// True for marks that never stand for a disc, such as a dot.
constexpr bool is_empty_mark(Mark mark) {
  return mark == '.' || mark == kBlank || mark == '_' || mark == '-' ||
         (mark >= 0x80 && std::u32string_view(U"·⋅∙・").find(mark) != Marks::npos);
}
/// True for those, and for marks that often stand for an empty cell, such as 0 and a white circle.
bool may_be_empty(Mark mark);
/// True for marks that are seldom seen outside a board: x, o, a star and pictures.
bool is_board_mark(Mark mark);

constexpr Mark in_lower_case(Mark mark) { return mark >= 'A' && mark <= 'Z' ? mark - 'A' + 'a' : mark; }
/// The same for all marks of one side: "red" for R and for a red circle, "x" for X and for a cross.
std::string side_name(Mark mark);
bool is_colour(Mark mark);
/// What to call it in a message. Written in a caption, it names the mark.
std::string shown(Mark mark);

/// By custom, marks below kNoSeniority move first (x, red and 1), and those above it second.
int seniority(Mark mark);
inline constexpr int kNoSeniority = 3;

}  // namespace connect4::formats
