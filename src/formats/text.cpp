#include "formats/text.hpp"

#include <algorithm>
#include <charconv>

#include "unicode.hpp"

namespace connect4 {
namespace {

using formats::append_character;
using formats::take_character;

bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029;
}

/// Zero-width characters, and those that change the direction of the text round them.
bool is_invisible(char32_t code) {
  return code == 0xad || code == 0x61c || (code >= 0x200b && code <= 0x200f) ||
         (code >= 0x202a && code <= 0x202e) || (code >= 0x2060 && code <= 0x2069) || code == 0xfeff;
}

bool is_joiner(char32_t code) { return code == 0x200c || code == 0x200d; }

char32_t as_typed(char32_t code) {
  if (code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x3000) return ' ';
  if ((code >= 0x2010 && code <= 0x2014) || code == 0x2212) return '-';
  if (code == 0x2018 || code == 0x2019) return '\'';
  if (code == 0x201c || code == 0x201d) return '"';
  if (code == 0xd7) return 'x';
  if (code == 0x3002) return '.';
  if (code >= 0xff01 && code <= 0xff5e) return code - 0xff01 + '!';
  return code;
}

}  // namespace

std::string printable(std::string_view text, std::size_t max_characters) {
  std::string safe;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == max_characters) return safe + "...";
    const char32_t code = take_character(text);
    const bool is_hidden = is_invisible(code) && (count == 0 || !is_joiner(code));
    append_character(safe,
                     is_control(code) || is_hidden || code == formats::kReplacementCharacter ? '?' : code);
  }
  return safe;
}

std::string_view trimmed(std::string_view text) {
  constexpr auto is_space = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string plain_typing(std::string_view text) {
  const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
  if (std::all_of(text.begin(), text.end(), is_ascii)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    const bool joins = is_joiner(code) && !plain.empty() && !is_ascii(plain.back());
    if (joins || !is_invisible(code)) append_character(plain, as_typed(code));
  }
  return plain;
}

std::optional<int> parse_int(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::string counted(long long count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace connect4
