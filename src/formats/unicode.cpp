#include "unicode.hpp"

#include <locale>
#include <utility>

#include "formats/text.hpp"

// The standard library's converters need no package and no locale, and add 2 kB to a WebAssembly module,
// where iconv adds 130 kB. C++20 would have their char8_t twins used instead, but Emscripten 3.1 lacks those.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace connect4 {
namespace {

/// Between UTF-8 and UTF-16 or UTF-32. The base class has no public destructor.
template <class Unit>
struct Converter final : std::codecvt<Unit, char, std::mbstate_t> {};

/// Appends `units` as UTF-8, up to the first that is no whole character, and removes them.
template <class Unit>
std::codecvt_base::result move_to_utf8(std::basic_string_view<Unit>& units, std::string& text) {
  const std::size_t size = text.size();
  text.resize(size + (4 * units.size()));
  std::mbstate_t state{};
  const Unit* read = nullptr;
  char* written = nullptr;
  const auto result = Converter<Unit>().out(state, units.data(), units.data() + units.size(), read,
                                            text.data() + size, text.data() + text.size(), written);
  text.resize(static_cast<std::size_t>(written - text.data()));
  units.remove_prefix(static_cast<std::size_t>(read - units.data()));
  return result;
}

}  // namespace

char32_t formats::take_character(std::string_view& text) {
  char32_t code = static_cast<unsigned char>(text.front());
  const char* read = text.data() + 1;
  if (code >= 0x80) {
    std::mbstate_t state{};
    char32_t* written = nullptr;
    Converter<char32_t>().in(state, text.data(), text.data() + text.size(), read, &code, &code + 1, written);
    // The library of g++ 12 lets surrogates through.
    if (written == &code || (code >= 0xd800 && code < 0xe000)) {
      text.remove_prefix(1);
      return kReplacementCharacter;
    }
  }
  text.remove_prefix(static_cast<std::size_t>(read - text.data()));
  return code;
}

void formats::append_character(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  std::u32string_view units(&code, 1);
  move_to_utf8(units, text);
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
  std::u16string units(held_.size() / 2, u'\0');
  for (std::size_t index = 0; index < units.size(); ++index) {
    units[index] = static_cast<char16_t>((static_cast<unsigned char>(held_[(2 * index) + high]) << 8) |
                                         static_cast<unsigned char>(held_[(2 * index) + 1 - high]));
  }
  std::string text;
  std::u16string_view rest = units;
  while (!rest.empty()) {
    // A few units at a time, so that text full of faults costs no more than any other.
    std::u16string_view piece = rest.substr(0, 64);
    const std::size_t size = piece.size();
    const bool is_fault = move_to_utf8(piece, text) == std::codecvt_base::error;
    if (is_fault) formats::append_character(text, formats::kReplacementCharacter);
    const std::size_t used = size - piece.size() + (is_fault ? 1 : 0);
    if (used == 0) break;
    rest.remove_prefix(used);
  }
  held_.erase(0, 2 * (units.size() - rest.size()));
  return text;
}

std::string decoded(std::string_view bytes) {
  TextDecoder decoder;
  const std::string text = decoder.decode(bytes);
  return text + decoder.finish();
}

std::string TextDecoder::finish() {
  std::string rest;
  if (!std::exchange(held_, {}).empty()) formats::append_character(rest, formats::kReplacementCharacter);
  return rest;
}

}  // namespace connect4
