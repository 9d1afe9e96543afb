#pragma once

#include <string_view>

#include "connect4/rules.hpp"

/// What may stand beside a position without changing it. Everything else raises a doubt.
namespace connect4::formats {

/// True for a title, a caption or a note of numbers and common English words, such as "Puzzle 2".
bool is_harmless(std::string_view text, const Rules& rules = {});
/// True for "8x7", "Connect five" and "PopOut", unless those are the rules.
bool names_other_rules(std::string_view text, const Rules& rules);

/// True for a field such as "game_id" or "Date", whose value never matters.
bool is_label(std::string_view name);
/// True for a field whose name is made of harmless words, or of `more`.
bool is_harmless_name(std::string_view name, std::string_view more = {});

}  // namespace connect4::formats
