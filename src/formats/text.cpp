#include "connect4/text.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace connect4 {
namespace {

constexpr char32_t kInvalid = 0xfffd;

/// Removes the first character of non-empty UTF-8 text. A byte that starts none gives `kInvalid`.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < more) return kInvalid;
  char32_t code = lead & (0x3fU >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xc0) != 0x80) return kInvalid;
    code = (code << 6) | (byte & 0x3f);
  }
  const char32_t least = more == 3 ? 0x10000 : more == 2 ? 0x800 : 0x80;
  if (code < least || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return kInvalid;
  text.remove_prefix(more);
  return code;
}

void append_character(std::string& text, char32_t code) {
  const int more = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80 ? 1 : 0;
  text += static_cast<char>(more == 0 ? code : (0xff80U >> more) | (code >> (6 * more)));
  for (int left = more - 1; left >= 0; --left)
    text += static_cast<char>(0x80 | ((code >> (6 * left)) & 0x3f));
}

bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029;
}

/// Zero-width characters, and those that change the direction of the text round them.
bool is_invisible(char32_t code) {
  return code == 0xad || code == 0x61c || (code >= 0x200b && code <= 0x200f) ||
         (code >= 0x202a && code <= 0x202e) || (code >= 0x2060 && code <= 0x2069) || code == 0xfeff;
}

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
    append_character(safe, is_control(code) || is_invisible(code) || code == kInvalid ? '?' : code);
  }
  return safe;
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (is_control(code) || is_invisible(code)) {
      json += "\\u";
      for (int shift = 12; shift >= 0; shift -= 4) json += "0123456789abcdef"[(code >> shift) & 15];
    } else {
      if (code == '"' || code == '\\') json += '\\';
      append_character(json, code);
    }
  }
  return json + '"';
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) + 1 - first);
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
    if (!is_invisible(code)) append_character(plain, as_typed(code));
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

std::string TextDecoder::decode(std::string_view bytes) {
  held_ += bytes;
  if (encoding_ == Encoding::unknown) {
    constexpr std::pair<std::string_view, Encoding> kMarks[] = {{"\xef\xbb\xbf", Encoding::utf8},
                                                                {"\xff\xfe", Encoding::utf16_little},
                                                                {"\xfe\xff", Encoding::utf16_big},
                                                                {"", Encoding::utf8}};
    for (const auto& [mark, encoding] : kMarks) {
      if (held_.size() < mark.size() && mark.starts_with(held_)) return {};
      if (!held_.starts_with(mark)) continue;
      held_.erase(0, mark.size());
      encoding_ = encoding;
      break;
    }
  }
  if (encoding_ == Encoding::utf8) return std::exchange(held_, {});

  const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto unit = [&](std::size_t at) -> char32_t {
    return (static_cast<unsigned char>(held_[at + high]) << 8) |
           static_cast<unsigned char>(held_[at + 1 - high]);
  };
  std::string text;
  std::size_t used = 0;
  for (; used + 2 <= held_.size(); used += 2) {
    char32_t code = unit(used);
    if ((code & 0xfc00) == 0xd800) {
      if (used + 4 > held_.size()) break;
      if ((unit(used + 2) & 0xfc00) == 0xdc00) {
        used += 2;
        code = 0x10000 + ((code & 0x3ff) << 10) + (unit(used) & 0x3ff);
      }
    }
    append_character(text, code >= 0xd800 && code < 0xe000 ? kInvalid : code);
  }
  held_.erase(0, used);
  return text;
}

std::string TextDecoder::finish() {
  std::string rest;
  if (!std::exchange(held_, {}).empty()) append_character(rest, kInvalid);
  return rest;
}

}  // namespace connect4
